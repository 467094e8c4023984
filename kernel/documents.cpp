#include "kernel/documents.hpp"

#include <kata/detail/scalars.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace kata::kernel {

Node Documents::load(const std::filesystem::path& file) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(file, error);
  if (!error && size > largestFile) {
    problems_->error(placeOf(file),
                    fmt::format("this file is larger than {} MiB", largestFile >> 20),
                    "split it into several");
    return {};
  }
  std::string text(error ? 0 : size, '\0');
  if (!error && std::ifstream(file).read(text.data(), static_cast<std::streamsize>(size)))
    return parse(text, file);
  problems_->error(placeOf(file),
                  "this file cannot be read: " +
                      (error ? error : std::error_code(errno, std::generic_category())).message(),
                  "check its name and permissions");
  return {};
}

Node Documents::placeOf(const std::string& file) {
  return Node(&nodes_.emplace_back(KataNode{.file = texts_.emplace_back(file).c_str()}));
}

Node Documents::make(KataNode like, std::string text) {
  like.text = Text(texts_.emplace_back(std::move(text))).raw();
  return Node(&nodes_.emplace_back(like));
}

Node Documents::make(KataNode like, const std::vector<Node>& keys,
                     const std::vector<Node>& values) {
  auto& children = children_.emplace_back();
  for (const Node key : keys) children.push_back(key.raw());
  for (const Node value : values) children.push_back(value.raw());
  like.count = values.size();
  like.keys = keys.empty() ? nullptr : children.data();
  like.values = children.data() + keys.size();
  return Node(&nodes_.emplace_back(like));
}

Node Documents::merge(Node base, Node over, const Replacing* patching) {
  if (!over) return base.raw() ? base : over;
  if (patching && (base.isList() || over.isList())) return mergeLists(base, over, *patching);
  if (!base.isMap() || !over.isMap()) {
    if (patching && base && base.text() != over.text()) (*patching)(base, over);
    return over;
  }
  std::vector<Node> keys;
  std::vector<Node> values;
  for (const auto& [key, value] : base.entries()) {
    keys.push_back(key);
    values.push_back(merge(value, over[key.text()], patching));
  }
  for (const auto& [key, value] : over.entries()) {
    if (base[key.text()].raw()) continue;
    keys.push_back(key);
    values.push_back(merge({}, value, patching));
  }
  return make(*base.raw(), keys, values);
}

Node Documents::mergeLists(Node base, Node changes, const Replacing& replacing) {
  std::vector<Node> items = base.items();
  for (const Node change : changes.items()) {
    const std::string_view id = change["id"].text();
    const auto same = std::ranges::find_if(
        items, [&](Node item) { return !id.empty() && item["id"].text() == id; });
    bool remove = false;
    if (change["remove"] && !detail::parseScalar(change["remove"].text(), typeOf<bool>(), &remove))
      problems_->error(change["remove"], "'remove' must be true or false", "write `remove: true`");
    if (remove && same == items.end())
      problems_->warning(change, fmt::format("there is no entry with the id '{}' to remove", id),
                        "give the `id` of an entry in the patched list");
    else if (remove)
      items.erase(same);
    else if (same != items.end())
      *same = merge(*same, change, &replacing);
    else
      items.push_back(change);
  }
  KataNode list = *(base ? base : changes).raw();
  list.kind = KATA_NODE_LIST;
  return make(list, {}, items);
}

} // namespace kata::kernel
