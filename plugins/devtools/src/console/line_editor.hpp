#pragma once

#include <kata/describe.hpp>

namespace kata::devtools {

/// One line of UTF-8 being typed, and the lines typed before it.
struct LineEditor {
  static constexpr std::size_t longestLine = 2000;
  static constexpr std::size_t mostHistory = 100;

  std::string before; ///< the caret
  std::string after;
  std::vector<std::string> history;
  int recalled = 0;  ///< how far back in the history the line is from
  std::string draft; ///< what was being typed before that

  void type(std::string_view text);
  /// Backspace, Delete, Left, Right, Home, End, Up or Down. Any other does nothing.
  void press(std::string_view key);
  /// Returns the line, and begins the next.
  std::string submit();

private:
  void recall(int back);
};
KATA_STRUCT(LineEditor, (before, after, history, recalled, draft));

} // namespace kata::devtools
