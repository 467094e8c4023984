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

inline std::vector<ListedProblem> listedProblems(const kernel::Diagnostics& diagnostics) {
  std::vector<ListedProblem> all;
  for (const auto& [severity, where, message, remedy, loading] : diagnostics.findings()) {
    const KataNode place = where.raw() ? *where.raw() : KataNode{.file = ""};
    all.push_back({severity == KATA_ERROR     ? "error"
                   : severity == KATA_WARNING ? "warning"
                                              : "note",
                   place.file, place.line, place.column, message, remedy});
  }
  return all;
}

} // namespace kata::tool
