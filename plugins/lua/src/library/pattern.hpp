#pragma once

#include "vm/vm.hpp"

#include <bitset>

namespace kata::lua {

/// A Lua pattern. Lua's own matcher can backtrack for years, and nothing can stop it; this one is
/// charged for each step.
class Pattern {
public:
  struct Capture {
    std::size_t from = 0;
    std::size_t to = 0;
    bool isPosition = false;
  };
  struct Match {
    std::size_t from;
    std::size_t to;
  };

  /// Throws a `Mistake` if it is malformed. A leading ^ is an anchor only if it `mayAnchor`.
  Pattern(Budget& budget, std::string_view written, bool mayAnchor = true);

  /// The first that begins at or after `from`, and does not end at `notEndingAt`.
  std::optional<Match> find(std::string_view text, std::size_t from,
                            std::size_t notEndingAt = std::string_view::npos);
  bool isAnchored() const { return anchored_; }
  /// Of the last match.
  const std::vector<Capture>& captures() const { return captures_; }

private:
  using Bytes = std::bitset<256>;
  enum class Sort { ONE, OPTIONAL, MOST, FEWEST, OPEN, CLOSE, AGAIN, BALANCED, FRONTIER, END };
  struct Item {
    Sort sort;
    Bytes bytes{};
    std::size_t capture = 0;
    char opening = 0;
    char closing = 0;
  };

  void readItem(std::string_view& rest);
  void readBracket(std::string_view& rest);
  void readSpecial(std::string_view& rest);
  static Bytes readBytes(std::string_view& rest);
  static Bytes readSet(std::string_view& rest);

  /// Where the match of the items from `item` on ends.
  std::optional<std::size_t> match(std::size_t item, std::size_t at);
  std::optional<std::size_t> repeat(std::size_t item, std::size_t at);
  /// For an item that can match in only one way.
  bool pass(const Item& item, std::size_t& at);
  bool passBalanced(const Item& item, std::size_t& at);
  bool has(const Item& item, std::size_t at) const {
    return at < text_.size() && item.bytes[static_cast<unsigned char>(text_[at])];
  }

  Budget& budget_;
  std::vector<Item> items_;
  std::vector<Capture> captures_;
  std::vector<std::size_t> unclosed_;
  bool anchored_ = false;
  std::string_view text_;
};

} // namespace kata::lua
