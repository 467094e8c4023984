#pragma once
// Problems, as `--json` prints them.

#include "kernel/diagnostics.hpp"

#include <kata/describe.hpp>

namespace kata::tool {

struct ListedProblem {
  std::string severity;
  std::string file;
  std::int64_t line = 0;
  std::int64_t column = 0;
  std::string message;
  std::string remedy;
};
KATA_STRUCT(ListedProblem, (severity, file, line, column, message, remedy));

inline ListedProblem listed(const kernel::Finding& finding) {
  const auto& [severity, where, message, remedy, loading] = finding;
  const KataNode place = where.raw() ? *where.raw() : KataNode{.file = ""};
  return {severity >= KATA_FLAW      ? "error"
          : severity == KATA_WARNING ? "warning"
                                     : "note",
          place.file,
          place.line,
          place.column,
          message,
          remedy};
}

inline std::vector<ListedProblem> listedProblems(const kernel::Diagnostics& diagnostics) {
  std::vector<ListedProblem> all;
  for (const kernel::Finding& finding : diagnostics.findings()) all.push_back(listed(finding));
  return all;
}

} // namespace kata::tool
