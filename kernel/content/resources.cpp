#include "kernel/content/resources.hpp"

#include <kata/files.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace kata::kernel {
namespace {

namespace fs = std::filesystem;

std::string prefixOf(std::string_view folder) {
  return (writtenPath(folder) / "").lexically_normal().generic_string();
}

bool isUnder(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && path.substr(folder.size()).starts_with('/');
}

/// The node itself or the first value in it, however deep, that is wanted. No node if none is.
Node firstWithin(Node node, const std::function<bool(Node)>& wanted) {
  if (wanted(node)) return node;
  for (const KataNode* value : std::span(node.raw()->values, node.raw()->count))
    if (const Node found = firstWithin(Node(value), wanted); found.raw()) return found;
  return {};
}

bool areAlike(const fs::path& a, const fs::path& b) {
  try {
    return fs::file_size(a) == fs::file_size(b) && readFile(a) == readFile(b);
  } catch (const std::system_error&) {
    return false;
  }
}

} // namespace

void Resources::mount(const fs::path& folder, const std::string& plugin,
                      const std::set<std::string>& follows, const fs::path& original) {
  follows_[plugin] = follows;
  const std::size_t order = mounted_++;
  std::map<std::string, fs::path> seen;
  for (const fs::path& file : filesIn(folder, original, *documents_, *problems_)) {
    const std::string path = contentPath(file.lexically_relative(folder).string());
    const Source source{file.string(), plugin, Stamp(file)};
    layers_.try_emplace(source.file, Layer{order, plugin, path});
    if (const auto [twin, added] = seen.try_emplace(path, file); !added)
      problems_->error(documents_->placeOf(file),
                       fmt::format("this and '{}' are the same document", twin->second.string()),
                       "keep one of the two");
    else if (const auto target = patchedBy(path))
      entries_[*target].patches.push_back(source);
    else
      replace(entries_[path], source, path);
  }
}

void Resources::tolerate(std::string_view folder) {
  tolerated_.insert(prefixOf(folder));
}

void Resources::gather(std::string_view folder) {
  gathered_.emplace(folder);
}

bool Resources::isGathered(std::string_view path) const {
  return std::ranges::any_of(gathered_, [&](const std::string& it) { return isUnder(path, it); });
}

Resources::Layer Resources::layerOf(Node node) const {
  const auto found = layers_.find(std::string_view(node.raw() ? node.raw()->file : ""));
  return found == layers_.end() ? Layer{mounted_} : found->second;
}

bool Resources::rivals(const std::string& earlier, const std::string& later) const {
  return !earlier.empty() && !later.empty() && earlier != later &&
         (!follows_.at(later).contains(earlier) || follows_.at(earlier).contains(later));
}

void Resources::replace(Entry& entry, const Source& source, const std::string& path) {
  if (!entry.files.empty() && !isGathered(path) &&
      rivals(entry.files.back().plugin, source.plugin) &&
      !areAlike(entry.files.back().file, source.file)) {
    noteClash({entry.files.back().plugin, source.plugin, path});
    problems_->warning(
        documents_->placeOf(source.file),
        fmt::format("{0} and {1} both have '{2}', and only that of {1} is used",
                    entry.files.back().plugin, source.plugin, path),
        "patch the file instead, or have the one that should win list the other under `optional`");
  }
  entry.files.push_back(source);
}

void Resources::add(std::string_view path, Node document) {
  const Source source{.file = document.raw()->file, .given = document.raw()};
  if (const auto target = patchedBy(contentPath(path)))
    entries_[*target].patches.push_back(source);
  else
    entries_[contentPath(path)].files = {source};
}

// Most paths are already in their one spelling, which takes long to work out.
const Resources::Entry* Resources::entryOf(std::string_view path) const {
  auto found = entries_.find(path);
  if (found == entries_.end()) found = entries_.find(contentPath(path));
  return found == entries_.end() || found->second.files.empty() ? nullptr : &found->second;
}

const std::string* Resources::locate(std::string_view path) const {
  const Entry* entry = entryOf(path);
  return entry ? &entry->files.back().file : nullptr;
}

const std::string* Resources::locateFor(const Source& user, std::string_view path) const {
  used_[user.file].insert(contentPath(path));
  return locate(path);
}

std::vector<Resources::Source> Resources::sources(std::string_view path) const {
  const Entry* entry = entryOf(path);
  if (!entry) return {};
  std::vector<Source> all = entry->patches;
  all.insert(all.begin(), entry->files.back());
  return all;
}

std::vector<Resources::Source> Resources::replaced(std::string_view path) const {
  const Entry* entry = entryOf(path);
  return entry ? std::vector(entry->files.begin(), entry->files.end() - 1) : std::vector<Source>();
}

Node Resources::document(std::string_view path) {
  if (!locate(path)) return {};
  auto& [name, entry] = *entries_.find(contentPath(path));
  if (entry.document) return *entry.document;
  Problems lenient = forgiving(*problems_);
  std::optional<Documents::Reporting> reporting;
  for (const std::string& folder : tolerated_)
    if (name.starts_with(folder)) reporting.emplace(*documents_, lenient);
  return entry.document.emplace(patched(entry));
}

Node Resources::read(const Source& source) const {
  const Node written = source.given                         ? Node(source.given)
                       : readMap && isTiledMap(source.file) ? readMap(*this, source, *documents_)
                                                            : documents_->load(source.file);
  return sift && written ? sift(written) : written;
}

Documents::Clashes Resources::clashes(const Source& patch,
                                      const std::vector<Source>& patches) const {
  const auto rivalAt = [this, &patch, &patches](Node node) -> const Source* {
    const auto author = std::ranges::find(patches, node.raw()->file, &Source::file);
    if (author == patches.end() || !rivals(author->plugin, patch.plugin)) return nullptr;
    noteClash({author->plugin, patch.plugin, patchedBy(layerOf(node).path).value_or("")});
    return &*author;
  };
  const auto warnOfRemoval = [this](Node change, const Source& changer, Node removal,
                                    const Source& remover) {
    problems_->warning(
        change,
        fmt::format("{} patches '{}', which {} removes at {}, so this has no effect",
                    changer.plugin, removal["id"].text(), remover.plugin, removal.place()),
        "the game plays without that entry; to keep it, switch off " + remover.plugin);
  };
  const auto replacing = [=, this, &patch](Node old, Node replacement) {
    const Node theirs = firstWithin(old, rivalAt);
    if (!theirs.raw()) return;
    if (replacement["remove"]) return warnOfRemoval(theirs, *rivalAt(theirs), replacement, patch);
    problems_->warning(replacement,
                       fmt::format("{0} and {1} both patch this value, and that of {1} is used; "
                                   "the other is at {2}",
                                   rivalAt(theirs)->plugin, patch.plugin, theirs.place()),
                       "have the one that should win list the other under `optional`");
  };
  const auto leavesOut = [=, &patch](Node removal, Node change) {
    const Source* rival = rivalAt(removal);
    if (rival) warnOfRemoval(change, patch, removal, *rival);
    return rival != nullptr;
  };
  return {replacing, leavesOut};
}

// A malformed patch is left out, so that it hides no mistake in the rest.
Node Resources::patched(const Entry& entry) {
  Node merged = read(entry.files.back());
  for (const Source& patch : entry.patches) {
    const Node changes = read(patch);
    if (merged.raw()) merged = documents_->patch(merged, changes, clashes(patch, entry.patches));
  }
  return merged;
}

std::map<std::string, std::vector<Resources::Source>>
Resources::patchesIn(std::string_view folder) const {
  std::map<std::string, std::vector<Source>> found;
  for (const auto& [path, entry] : entries_)
    if (!entry.patches.empty() && (folder.empty() || isUnder(path, folder)))
      found[path] = entry.patches;
  return found;
}

std::vector<std::string_view> Resources::list(std::string_view folder) const {
  const std::string prefix = prefixOf(folder);
  std::vector<std::string_view> paths;
  for (auto it = entries_.lower_bound(prefix);
       it != entries_.end() && it->first.starts_with(prefix); ++it)
    if (!it->second.files.empty()) paths.push_back(it->first);
  return paths;
}

bool Resources::differs(const std::string& path, const Resources& before) const {
  const auto changed = [&](const std::string& it) { return sources(it) != before.sources(it); };
  const auto used = locate(path) ? before.used_.find(*locate(path)) : before.used_.end();
  return changed(path) || (isGathered(path) && replaced(path) != before.replaced(path)) ||
         (used != before.used_.end() && std::ranges::any_of(used->second, changed));
}

std::vector<std::string> Resources::changesSince(const Resources& before) {
  used_.insert(before.used_.begin(), before.used_.end());
  std::vector<std::string> changed;
  for (auto& [path, entry] : entries_) {
    if (differs(path, before))
      changed.push_back(path);
    else if (!entry.document && locate(path) && before.entries_.at(path).document.value_or(Node()))
      entry.document = before.entries_.at(path).document;
  }
  for (const auto& [path, entry] : before.entries_)
    if (!entries_.contains(path)) changed.push_back(path);
  return changed;
}

} // namespace kata::kernel
