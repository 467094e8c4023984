#include "yarn/places.hpp"

namespace kata::narrative::yarn {

Node Places::add(const KataNode& node) {
  return Node(&nodes_.emplace_back(node));
}

Node Places::scalar(std::string_view text, const std::string& file, std::size_t line,
                    std::size_t column) {
  if (files_.empty() || files_.back() != file) files_.push_back(file);
  const KataNode place{.line = static_cast<std::uint32_t>(line),
                       .column = static_cast<std::uint32_t>(column),
                       .file = files_.back().c_str()};
  return scalar(text, Node(&place));
}

Node Places::scalar(std::string_view text, Node beside) {
  const KataNode& at = *beside.raw();
  return add({.kind = KATA_NODE_SCALAR,
              .line = at.line,
              .column = at.column,
              .file = at.file,
              .text = Text(texts_.emplace_back(text)).raw()});
}

Node Places::map(const std::vector<Node::Entry>& entries, Node beside) {
  std::vector<const KataNode*>& keys = rows_.emplace_back();
  std::vector<const KataNode*>& values = rows_.emplace_back();
  for (const auto& [key, value] : entries) {
    keys.push_back(key.raw());
    values.push_back(value.raw());
  }
  const KataNode& at = *beside.raw();
  return add({.kind = KATA_NODE_MAP,
              .line = at.line,
              .column = at.column,
              .file = at.file,
              .count = entries.size(),
              .keys = keys.data(),
              .values = values.data()});
}

} // namespace kata::narrative::yarn
