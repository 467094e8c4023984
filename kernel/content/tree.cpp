#include "kernel/content/tree.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata::kernel {

Malformed nestedTooDeep(Place place) {
  return {place,
          fmt::format("this is nested too deep: more than {} levels", Documents::deepestNesting),
          "flatten it, and check for brackets that are never closed"};
}

Malformed notUtf8(Place place) {
  return {place, "this text is not UTF-8; it may be Latin-1 or Windows-1252",
          "save the file with the UTF-8 encoding"};
}

KataNode Tree::at(Place place, KataNodeKind kind) const {
  return {.kind = kind, .line = place.line, .column = place.column, .file = file_};
}

Node Tree::pendingKey() const {
  const bool afterKey = !open_.empty() && open_.back().keys.size() > open_.back().values.size();
  return afterKey ? open_.back().keys.back() : Node();
}

// A parser places an empty value at whatever comes next, often on a later line.
Tree::Built Tree::empty(Place place) {
  if (const KataNode* key = pendingKey().raw()) place = {key->line, key->column};
  return {documents_.make(at(place), "")};
}

Tree::Built Tree::scalar(Place place, const std::string& text, std::uint32_t quoted) {
  KataNode node = at(place, KATA_NODE_SCALAR);
  node.quoted = quoted;
  return {documents_.make(node, text)};
}

void Tree::open(Place place, KataNodeKind kind) {
  if (open_.size() == Documents::deepestNesting) throw nestedTooDeep(place);
  open_.push_back({place, kind});
}

Tree::Built Tree::close() {
  Open done = std::move(open_.back());
  open_.pop_back();
  if (done.lines.contains("<<")) applyMergeKey(done);
  done.total.node = documents_.make(at(done.place, done.kind), done.keys, done.values);
  ++done.total.depth;
  add(done.total, done.place);
  return done.total;
}

void Tree::applyMergeKey(Open& map) {
  const auto index = std::ranges::find(map.keys, "<<", &Node::text) - map.keys.begin();
  if (map.keys[index].raw()->quoted != 0) return;
  const Node bases = map.values[index];
  map.keys.erase(map.keys.begin() + index);
  map.values.erase(map.values.begin() + index);
  for (const Node base : bases.items()) {
    if (!base.isMap())
      throw Malformed{map.place, "'<<' can only merge keys with values", "write `<<: *name`"};
    for (const auto& [key, value] : base.entries()) {
      if (!map.lines.try_emplace(key.text()).second) continue;
      map.keys.push_back(key);
      map.values.push_back(value);
    }
  }
}

void Tree::add(const Built& built, Place place) {
  if (open_.empty()) {
    if (!root.raw()) root = built.node;
    return;
  }
  if (open_.size() + built.depth > Documents::deepestNesting) throw nestedTooDeep(place);
  Open& parent = open_.back();
  parent.total.depth = std::max(parent.total.depth, built.depth);
  parent.total.size += built.size;
  if (parent.total.size > Documents::mostValues)
    throw Malformed{place,
                    fmt::format("this document has more than {} values, aliases included",
                                Documents::mostValues),
                    "split it into several files"};
  if (parent.kind == KATA_NODE_MAP && parent.keys.size() == parent.values.size())
    addKey(parent, built.node, place);
  else
    parent.values.push_back(built.node);
}

void Tree::addKey(Open& map, Node key, Place place) {
  if (!key.isScalar())
    throw Malformed{place, "a key must be plain text",
                    "look for a stray colon, comma or bracket; the key `null` needs quotes"};
  if (const auto [first, added] = map.lines.try_emplace(key.text(), key.raw()->line); !added)
    throw Malformed{
        place,
        fmt::format("the key '{}' is repeated; it is first on line {}", key.text(), first->second),
        "keep one of the two"};
  map.keys.push_back(key);
}

} // namespace kata::kernel
