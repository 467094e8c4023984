// `katabasis check`

#include "check/dependencies.hpp"
#include "check/findings.hpp"
#include "check/stray_files.hpp"
#include "check/wiring.hpp"
#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"

#include <kata/json.hpp>

#include <fmt/core.h>

#include <iostream>
#include <sstream>

namespace kata::tool {
namespace {

struct Verdict {
  int errors = 0;
  int warnings = 0;
  std::vector<ListedProblem> problems;
};
KATA_STRUCT(Verdict, (errors, warnings, problems));

std::string counted(int n, const char* what) {
  return fmt::format("{} {}{}", n, what, n == 1 ? "" : "s");
}

} // namespace

Status check(const Options& options) {
  Survey survey;
  std::ostringstream unseen;
  Session session(options.json ? unseen : std::cerr);
  const CrashGuard guard(session);
  kernel::Diagnostics& found = session.diagnostics;
  found.flawsAreErrors = true;
  Setup setup = playersSetup(options, session);
  survey.offerIn(setup);
  session.load(setup);
  checkWiring(session);
  checkFiles(session, survey);
  checkDependencies(session, survey);

  if (options.json)
    fmt::print("{}\n", toJson(Verdict{found.errors(), found.warnings(), listedProblems(found)}));
  else
    fmt::print("{}, {}\n", counted(found.errors(), "error"), counted(found.warnings(), "warning"));
  return found.errors() > 0 || (options.strict && found.warnings() > 0) ? FAILED : SUCCESS;
}

} // namespace kata::tool
