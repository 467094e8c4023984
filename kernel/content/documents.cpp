#include "kernel/content/documents.hpp"

#include "kernel/content/tree.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/json.hpp>
#include <kata/text.hpp>

#include <boost/locale/encoding_utf.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace kata::kernel {
namespace {

bool asksRemoval(Node change, Problems& problems) {
  bool remove = false;
  if (change["remove"] && !detail::parseScalar(change["remove"].text(), typeOf<bool>(), &remove))
    problems.error(change["remove"], "'remove' must be true or false", "write `remove: true`");
  return remove;
}

void reportNothingToRemove(Node change, const std::map<std::string_view, std::size_t>& ids,
                           Problems& problems) {
  constexpr std::size_t mostCompared = 200;
  std::vector<std::string> known;
  for (auto it = ids.begin(); it != ids.end() && known.size() < mostCompared; ++it)
    known.emplace_back(it->first);
  const std::string_view id = change["id"].text();
  problems.warning(change, fmt::format("there is no entry with the id '{}' to remove", id),
                   known.empty() ? "only an entry that has an `id` can be removed"
                                 : suggest(id, known));
}

/// Whether a patch's entry is a whole one, and no mere change to the other.
bool canStandFor(Node entry, Node other) {
  return std::ranges::all_of(other.entries(),
                             [&](const auto& it) { return entry[it.key.text()].raw() != nullptr; });
}

bool allHaveIds(Node list) {
  return std::ranges::all_of(list.items(), [](Node item) { return item["id"].isScalar(); });
}

Node without(Node map, std::string_view unwanted, Documents& documents) {
  if (!map[unwanted].raw()) return map;
  std::vector<Node> keys;
  std::vector<Node> values;
  for (const auto& [key, value] : map.entries()) {
    if (key.text() == unwanted) continue;
    keys.push_back(key);
    values.push_back(value);
  }
  return documents.make(*map.raw(), keys, values);
}

/// With no byte-order mark, and in UTF-8 if that mark was UTF-16's.
std::string withoutMark(std::string_view bytes) {
  const bool little = bytes.starts_with("\xff\xfe") && bytes.substr(2, 2) != std::string(2, '\0');
  if (!little && !bytes.starts_with("\xfe\xff")) return std::string(withoutByteOrderMark(bytes));
  std::u16string units;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2)
    units += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[little ? i + 1 : i]) << 8U |
                                   static_cast<std::uint8_t>(bytes[little ? i : i + 1]));
  return boost::locale::conv::utf_to_utf<char>(units);
}

} // namespace

Problems forgiving(Problems& strict) {
  return Problems([&strict](KataSeverity severity, Node where, auto message, auto remedy) {
    if (severity >= KATA_FLAW)
      strict.flaw(where, message, remedy);
    else
      strict.warning(where, message, remedy);
  });
}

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
  if (!error &&
      std::ifstream(file, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size)))
    return without(parse(text, file.string()), "$schema", *this); // which is for editors
  problems_->error(placeOf(file),
                   "this file cannot be read: " +
                       (error ? error : std::error_code(errno, std::generic_category())).message(),
                   "check its name and permissions");
  return {};
}

// An event's data and a save's section may be either, and yaml-cpp misreads some JSON.
Node Documents::parse(const std::string& bytes, const std::string& file) {
  Tree tree(*this, placeOf(file).raw()->file);
  const std::string text = withoutMark(bytes);
  try {
    if (lowerCase(file).ends_with(".json") || isJson(text))
      readJson(text, tree);
    else
      readYaml(text, tree);
  } catch (const Malformed& malformed) {
    problems_->error(make(tree.at(malformed.place), ""), malformed.message, malformed.remedy);
    return {};
  }
  return tree.root.raw() ? tree.root : make(tree.at({}), "");
}

Node Documents::placeOf(const std::filesystem::path& file) {
  return Node(&nodes_.emplace_back(KataNode{.file = texts_.emplace_back(file.string()).c_str()}));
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

Node Documents::merge(Node base, Node over, const Patching* patching) {
  if (!over) return base.raw() ? base : over;
  const bool lists = base.isList() || over.isList();
  if (patching && lists &&
      (patching->plainLists == PlainLists::APPEND ||
       (allHaveIds(base) && allHaveIds(over) && !over.items().empty())))
    return mergeLists(base, over, *patching);
  if (!base.isMap() || !over.isMap()) {
    if (patching && base && (lists ? toJson(base) != toJson(over) : base.text() != over.text()))
      patching->replacing(base, over);
    return over;
  }
  std::vector<Node> keys;
  std::vector<Node> values;
  std::map<std::string_view, std::size_t> places;
  const auto valueOf = [&](Node key) -> Node& {
    const auto [place, added] = places.try_emplace(key.text(), keys.size());
    if (added) keys.push_back(key);
    return added ? values.emplace_back() : values[place->second];
  };
  for (const auto& [key, value] : base.entries()) valueOf(key) = value;
  for (const auto& [key, value] : over.entries()) {
    Node& merged = valueOf(key);
    merged = merge(merged, value, patching);
  }
  return make(*base.raw(), keys, values);
}

Node Documents::mergeLists(Node base, Node changes, const Patching& patching) {
  std::vector<Node> items = base.items();
  std::map<std::string_view, std::size_t> places; // of the entries with an id
  for (std::size_t i = 0; i < items.size(); ++i)
    if (items[i]["id"].isScalar()) places.try_emplace(items[i]["id"].text(), i);

  RemovedById removed = removed_.contains(base.raw()) ? removed_.at(base.raw()) : RemovedById();

  for (const Node change : changes.items()) {
    const auto same = change["id"].isScalar() ? places.find(change["id"].text()) : places.end();
    const auto gone = same == places.end() ? removed.find(change["id"].text()) : removed.end();
    if (!asksRemoval(change, *problems_)) {
      if (gone != removed.end() && !canStandFor(change, gone->second.entry) &&
          patching.clashes.leavesOut && patching.clashes.leavesOut(gone->second.removal, change))
        continue;
      const Node entry = without(change, "remove", *this);
      if (same != places.end()) {
        // It keeps its own id, whose place tells who defined it.
        items[same->second] = merge(items[same->second], without(entry, "id", *this), &patching);
        continue;
      }
      if (change["id"].isScalar()) places[change["id"].text()] = items.size();
      items.push_back(entry);
    } else if (same == places.end()) {
      if (gone == removed.end()) reportNothingToRemove(change, places, *problems_);
    } else {
      removed[same->first] = {items[same->second], change};
      patching.replacing(std::exchange(items[same->second], Node()), change);
      places.erase(same);
    }
  }
  std::erase_if(items, [](Node item) { return !item.raw(); });
  KataNode list = *(base ? base : changes).raw();
  list.kind = KATA_NODE_LIST;
  const Node merged = make(list, {}, items);
  if (!removed.empty()) removed_[merged.raw()] = std::move(removed);
  return merged;
}

} // namespace kata::kernel
