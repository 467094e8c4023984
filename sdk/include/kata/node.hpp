#pragma once

#include <kata/values.hpp>

#include <vector>

namespace kata {

/// A place in a YAML or JSON document, and the value there. It stays valid while the plugin
/// lives. As a field of a content struct it takes any value, to be read later. So does a struct
/// that extends it with nothing but `static std::string schema()`, which tells editors its form.
class Node {
public:
  struct Entry;

  constexpr Node() = default;
  constexpr explicit Node(const KataNode* raw) : raw_(raw) {}

  /// False for a key that is missing or has no value.
  explicit operator bool() const { return !is(KATA_NODE_EMPTY); }
  bool isScalar() const { return is(KATA_NODE_SCALAR); }
  bool isList() const { return is(KATA_NODE_LIST); }
  bool isMap() const { return is(KATA_NODE_MAP); }

  /// A scalar exactly as written, so `1.10` is not `1.1`.
  std::string_view text() const { return isScalar() ? Text(raw_->text).view() : ""; }
  /// A map's value for `key`, or nothing.
  Node operator[](std::string_view key) const;
  /// Where to point a message about `key`: its value, or this node if it has none.
  Node at(std::string_view key) const;
  /// A list's values. Any other value counts as a list of one.
  std::vector<Node> items() const;
  std::vector<Entry> entries() const;

  /// "file:line:column", or empty for no node.
  std::string place() const;
  const KataNode* raw() const { return raw_; }

private:
  bool is(KataNodeKind kind) const { return raw_ ? raw_->kind == kind : kind == KATA_NODE_EMPTY; }

  const KataNode* raw_ = nullptr;
};

struct Node::Entry {
  Node key;
  Node value;
};

} // namespace kata
