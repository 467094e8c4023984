// `katabasis check`

#include "check/findings.hpp"
#include "check/game_check.hpp"
#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"

#include <kata/json.hpp>

#include <fmt/format.h>

#include <iostream>
#include <sstream>

namespace kata::tool {
namespace {

struct Verdict {
  int errors = 0;
  int warnings = 0;
  std::vector<ListedProblem> problems;
  std::optional<std::string> coverage;
};
KATA_STRUCT(Verdict, (errors, warnings, problems, coverage));

std::string counted(int n, const char* what) {
  return fmt::format("{} {}{}", n, what, n == 1 ? "" : "s");
}

} // namespace

Status check(const Options& options) {
  std::ostringstream unseen;
  GameCheck game(options.json ? unseen : std::cerr);
  const CrashGuard guard(game.session);
  game.run(playersSetup(options, game.session));
  const kernel::Diagnostics& found = game.session.diagnostics;

  Verdict verdict{found.errors(), found.warnings(), listedProblems(found)};
  if (!game.coverage.empty()) verdict.coverage = game.coverage;
  if (verdict.coverage && !options.json) printLine(game.coverage);
  if (options.json)
    fmt::print("{}\n", toJson(verdict));
  else
    fmt::print("{}, {}\n", counted(found.errors(), "error"), counted(found.warnings(), "warning"));
  return found.errors() > 0 || (options.strict && found.warnings() > 0) ? FAILED : SUCCESS;
}

} // namespace kata::tool
