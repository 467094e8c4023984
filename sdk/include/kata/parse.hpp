#pragma once

#include <kata/bus.hpp>
#include <kata/problems.hpp>

#include <deque>

namespace kata {

/// Reads YAML or JSON that is not content, such as a file of the player's or a typed line, and
/// calls `take` with it unless it is malformed. Mistakes go to `problems`, placed in the file
/// `name`. No node outlives the call.
void parseText(const Bus& bus, Text text, Text name, Problems& problems,
               const std::function<void(Node)>& take);

/// The same, for a document that is needed for a while. Its nodes go with it, whereas those of
/// `Content::parse` last as long as the plugin.
class ParsedText {
public:
  ParsedText(const Bus& bus, Text text, Text name, Problems& problems);
  ParsedText(const ParsedText&) = delete;
  ParsedText& operator=(const ParsedText&) = delete;

  /// No node (`raw()` is null) if it is malformed.
  Node root() const { return root_; }

private:
  const KataNode* copy(const KataNode& node);
  const KataNode* const* copy(const KataNode* const* nodes, std::size_t count);

  std::string name_;
  std::deque<KataNode> nodes_;
  std::deque<std::string> texts_;
  std::deque<std::vector<const KataNode*>> children_;
  Node root_;
};

} // namespace kata
