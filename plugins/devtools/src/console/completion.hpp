#pragma once

#include <kata/bus.hpp>

namespace kata::devtools {

/// What may follow the text before the caret.
struct Completion {
  std::size_t from = 0;           ///< where the word that they replace begins
  std::vector<std::string> words; ///< each ends with the punctuation that comes after it
  std::string hint;               ///< what is expected, for when there are no words to offer

  /// Offers the word if it fits what has been typed of it, in any letter case.
  void offer(std::string_view line, std::string word);
  /// The longest start that all the words share.
  std::string shared() const;
};

/// Completes `event field: value, ...`, which begins at `start` in the line. The bus must read
/// `PluginInfo`.
Completion completeEvent(const Bus& bus, std::string_view line, std::size_t start);

} // namespace kata::devtools
