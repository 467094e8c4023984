#pragma once
// What the content reader demands of a struct's fields:
//
//   struct Spawn {
//     Name kind;
//     int count = 1;
//     Node source; // not described: the reader sets it to where the struct was written
//     static constexpr std::array rules{required("kind"), between("count", 1, 9)};
//   };

#include <array>
#include <limits>
#include <string_view>

namespace kata {

struct Rule {
  std::string_view field;
  bool required = false;
  double least = std::numeric_limits<double>::lowest();
  double most = std::numeric_limits<double>::max();
  bool excludesLeast = false;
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

} // namespace kata
