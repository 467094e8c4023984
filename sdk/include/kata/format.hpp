#pragma once
// Lets fmt print the SDK's values.

#include <kata/values.hpp>

#include <fmt/format.h>

template <>
struct fmt::formatter<kata::Name> : fmt::formatter<std::string_view> {
  template <class Out>
  auto format(kata::Name name, Out& out) const {
    return fmt::formatter<std::string_view>::format(name.text(), out);
  }
};

template <>
struct fmt::formatter<kata::Text> : fmt::formatter<std::string_view> {
  template <class Out>
  auto format(kata::Text text, Out& out) const {
    return fmt::formatter<std::string_view>::format(text.view(), out);
  }
};

template <>
struct fmt::formatter<kata::Entity> : fmt::formatter<std::uint64_t> {
  template <class Out>
  auto format(kata::Entity entity, Out& out) const {
    return fmt::formatter<std::uint64_t>::format(entity.id, out);
  }
};
