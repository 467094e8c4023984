#pragma once
// gettext's catalogues and templates, as text.

#include "language/plural_rule.hpp"

#include <string>
#include <vector>

namespace kata::tool {

struct PoEntry {
  std::string context;
  std::string english;
  std::string plural;
  std::vector<std::string> forms;
  std::uint32_t line = 0; ///< of the first form
  bool fuzzy = false;
};

struct PoMistake {
  std::uint32_t line = 0;
  std::string message;
  std::string remedy;
};

struct PoFile {
  static constexpr std::size_t largest = std::size_t{8} << 20;

  PluralRule plurals;
  std::vector<PoEntry> entries; ///< without the header, the obsolete and those with mistakes
  std::vector<PoMistake> mistakes;
};

PoFile readPo(std::string_view text);

/// In quotes, with escapes.
std::string poString(std::string_view text);

} // namespace kata::tool
