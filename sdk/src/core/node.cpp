#include <kata/node.hpp>

#include <fmt/format.h>

namespace kata {

Node Node::operator[](std::string_view key) const {
  if (isMap())
    for (std::size_t i = 0; i < raw_->count; ++i)
      if (Node(raw_->keys[i]).text() == key) return Node(raw_->values[i]);
  return {};
}

Node Node::at(std::string_view key) const {
  const Node value = (*this)[key];
  return value ? value : *this;
}

std::vector<Node> Node::items() const {
  if (!isList()) return *this ? std::vector{*this} : std::vector<Node>{};
  return {raw_->values, raw_->values + raw_->count};
}

std::vector<Node::Entry> Node::entries() const {
  std::vector<Entry> all;
  if (isMap())
    for (std::size_t i = 0; i < raw_->count; ++i)
      all.push_back({Node(raw_->keys[i]), Node(raw_->values[i])});
  return all;
}

std::string Node::place() const {
  if (!raw_) return "";
  if (raw_->line == 0) return raw_->file;
  return fmt::format("{}:{}:{}", raw_->file, raw_->line, raw_->column);
}

} // namespace kata
