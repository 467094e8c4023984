#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace kata::tool {

/// A catalogue's `Plural-Forms`. By default those of English.
struct PluralRule {
  std::size_t forms = 2;
  std::function<std::uint64_t(std::uint64_t)> formula = [](std::uint64_t n) { return n != 1; };

  /// Nothing unless it reads `nplurals=2; plural=n != 1;`, with any formula in gettext's part of C.
  static std::optional<PluralRule> parse(std::string_view written);

  std::size_t formFor(std::uint64_t count) const;
  /// What Unicode's CLDR calls that form, going by how many there are.
  std::string_view classFor(std::uint64_t count) const;
};

} // namespace kata::tool
