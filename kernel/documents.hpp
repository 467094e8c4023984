#pragma once

#include <kata/problems.hpp>

#include <deque>
#include <filesystem>
#include <set>

namespace kata::kernel {

/// The one reader of YAML and JSON. It owns every node that it makes, for as long as it lives.
class Documents {
public:
  static constexpr std::size_t largestFile = std::size_t{8} << 20;
  static constexpr std::size_t deepestNesting = 64;
  static constexpr std::size_t mostValues = 1'000'000;

  explicit Documents(Problems& problems) : problems_(problems) {}

  /// No node (`raw()` is null) if it cannot be read, which is reported.
  Node load(const std::filesystem::path& file);
  Node parse(const std::string& text, const std::string& file);

  /// Maps merge; anything else in `over` replaces.
  Node overlay(Node base, Node over) { return merge(base, over, false); }
  /// As `overlay`, but list entries merge by `id`, go with `remove: true`, or else are appended.
  Node patch(Node base, Node changes) { return merge(base, changes, true); }

  /// A value-less node that stands for a whole file in a message.
  Node placeOf(const std::string& file);
  /// A copy of `like` with this text, or these children. `keys` is empty for a list.
  Node make(KataNode like, std::string text);
  Node make(KataNode like, const std::vector<Node>& keys, const std::vector<Node>& values);

private:
  Node merge(Node base, Node over, bool patching);
  Node mergeLists(Node base, Node changes);

  Problems& problems_;
  std::deque<KataNode> nodes_;
  std::deque<std::string> texts_;
  std::deque<std::vector<const KataNode*>> children_;
};

} // namespace kata::kernel
