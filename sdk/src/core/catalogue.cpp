#include <kata/catalogue.hpp>

#include <kata/format.hpp>
#include <kata/schema.hpp>

#include <algorithm>

namespace kata {
namespace {

/// With a file or an id that cannot be read, any name might be right.
constexpr std::string_view anyName = "*";

Node documentOf(Context& game, std::string_view folder, std::string_view id) {
  const Node document = game.content.document(fmt::format("{}/{}.yaml", folder, id));
  if (!document.raw()) define(game, "facts", anyName, {}); // it might set any
  return document;
}

} // namespace

Name detail::idOf(Node entry, Problems& problems) {
  if (!entry.isMap())
    problems.error(entry, "this must be keys with values", "write `- {id: myName, ...}`");
  else if (entry["id"].text().empty())
    problems.error(entry.at("id"), "'id' is missing", "add `id:` here, with a name");
  return entry["id"].text();
}

std::vector<Derived> basesFirst(const std::vector<Derived>& all, Problems& problems) {
  constexpr std::size_t longestChain = 32;
  std::map<std::string_view, Node> entries;
  for (const auto& [id, entry] : all) entries.emplace(id.text(), entry);
  std::multimap<std::size_t, Derived> byDepth;
  for (const Derived& each : all) {
    std::size_t depth = 0;
    for (auto base = entries.find(each.entry["base"].text());
         base != entries.end() && depth <= longestChain;
         base = entries.find(base->second["base"].text()))
      ++depth;
    if (depth <= longestChain)
      byDepth.emplace(depth, each);
    else
      problems.error(each.entry.at("base"),
                     fmt::format("the bases of '{}' go round in a circle, or are more than {} deep",
                                 each.id.text(), longestChain),
                     "base it on something that is not based on it");
  }
  std::vector<Derived> ordered;
  ordered.reserve(byDepth.size());
  for (const auto& [depth, each] : byDepth) ordered.push_back(each);
  return ordered;
}

// A file is a record with a list for each catalogue, and is read as one with any value for each.
void detail::Gathered::gather(Context& game, std::string_view folder,
                              std::span<Gathered* const> all) {
  Record described;
  Record read;
  for (std::uint32_t offset = 0; const Gathered* each : all) {
    keepCategory(game, each->category_);
    described.addField(each->category_.id, each->list_, 0);
    read.addField(each->category_.id, typeOf<Node>(), offset);
    offset += sizeof(Node);
  }
  if (isSurveyed(game)) describeFolder(game, folder, schemaOf(described.type(0, nullptr)));

  std::vector<std::vector<Node>> entries(all.size());
  bool whole = true;
  for (const std::string& id : game.content.ids(folder)) {
    const Node document = documentOf(game, folder, id);
    std::vector<Node> lists(all.size());
    if (!document.raw() ||
        !Reader(game.problems).read(document, read.type(0, nullptr), lists.data()))
      whole = false;
    for (std::size_t i = 0; i < all.size(); ++i)
      std::ranges::copy_if(lists[i].items(), std::back_inserter(entries[i]),
                           [](Node entry) { return static_cast<bool>(entry); });
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i]->take(game, entries[i]);
    all[i]->whole_ = whole;
    if (!whole) define(game, all[i]->category_.id, anyName, {});
  }
}

// One that is replaced is not read, so that nothing which it mentions has to exist.
void detail::Gathered::take(Context& game, const std::vector<Node>& entries) {
  std::vector<Node> chosen;
  std::map<std::string_view, std::size_t> places;
  for (const Node entry : entries) {
    const Node id = entry["id"];
    const auto [place, fresh] = places.try_emplace(id.text(), chosen.size());
    if (fresh || id.text().empty())
      chosen.push_back(entry);
    else if (Node& first = chosen[place->second]; replaces(game, category_.noun, first["id"], id))
      first = entry;
  }
  for (const Node entry : chosen) {
    const Name id = read(entry, game.problems);
    if (id) places_.emplace(id, places_.size());
    define(game, category_.id, id ? id.text() : anyName, entry["id"]);
  }
}

void detail::Gathered::warnOfUnknown(Name id, const Log& log) const {
  std::vector<std::string> known(places_.size());
  for (const auto& [name, place] : places_) known[place] = name.str();
  log.warning(
      fmt::format("there is no {} '{}': {}", category_.noun, id, suggest(id.text(), known)));
}

void gatherFiles(Context& game, const Category& category, std::string_view schema,
                 const std::function<void(const std::string&, Node)>& read) {
  Category ofFiles = category;
  ofFiles.files = true;
  keepCategory(game, ofFiles);
  describeFolder(game, category.id, schema);
  for (const std::string& id : game.content.ids(category.id)) {
    const Node document = documentOf(game, category.id, id);
    define(game, category.id, id, document);
    read(id, document);
  }
}

} // namespace kata
