#pragma once
// What the content reader demands of a struct's fields:
//
//   struct Spawn {
//     Name kind;
//     int count = 1;
//     Node source; // not described: the reader sets it to where the struct was written
//     static constexpr std::array rules{required("kind"), mentions("kind", "kinds"),
//                                       between("count", 1, 9)};
//   };

#include <kata/abi.h>

#include <array>
#include <limits>
#include <optional>
#include <string_view>

namespace kata {

struct Rule {
  std::string_view field;
  bool required = false;
  double least = std::numeric_limits<double>::lowest();
  double most = std::numeric_limits<double>::max();
  bool excludesLeast = false;
  std::string_view category{};
  KataSeverity severity = KATA_FLAW;
  std::optional<int> cells{}; ///< if it is text for players
};

constexpr Rule required(std::string_view field) {
  return {.field = field, .required = true};
}
constexpr Rule atLeast(std::string_view field, double least) {
  return {.field = field, .least = least};
}
constexpr Rule positive(std::string_view field) {
  return {.field = field, .least = 0, .excludesLeast = true};
}
constexpr Rule between(std::string_view field, double least, double most) {
  return {.field = field, .least = least, .most = most};
}

/// The field holds a name that some plugin must define, or a list of them, or a map with them as
/// its keys. `Problems::mention` explains the arguments. In saved state, such names follow a
/// manifest's `renamed`, and need not be defined.
constexpr Rule mentions(std::string_view field, std::string_view category,
                        KataSeverity severity = KATA_FLAW) {
  return {.field = field, .category = category, .severity = severity};
}

/// The field holds English text for players, or a list or map of such, and so goes into the
/// template for translators. `cells` is the most that fits in its place, if there is a limit.
constexpr Rule forPlayers(std::string_view field, int cells = 0) {
  return {.field = field, .cells = cells};
}
/// The same for every field of text that has no `forPlayers` of its own.
constexpr Rule allForPlayers(int cells = 0) {
  return {.cells = cells};
}

} // namespace kata
