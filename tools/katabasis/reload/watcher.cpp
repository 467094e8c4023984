#include "reload/watcher.hpp"

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds betweenLooks{200};
constexpr int restless = 5; // looks in a row that find a file changed

template <class Stamps>
std::set<fs::path> differences(const Stamps& a, const Stamps& b) {
  std::set<fs::path> paths;
  for (const auto& [one, other] : {std::pair(&a, &b), std::pair(&b, &a)})
    for (const auto& [path, stamp] : *one)
      if (const auto same = other->find(path); same == other->end() || same->second != stamp)
        paths.insert(path);
  return paths;
}

void add(const fs::path& place, std::map<fs::path, kernel::Stamp>& stamps) {
  std::error_code gone;
  if (fs::is_regular_file(place, gone)) stamps.try_emplace(place, place);
  for (fs::recursive_directory_iterator it(place, gone), end; it != end; it.increment(gone)) {
    if (kernel::isLitter(it->path()))
      it.disable_recursion_pending();
    else if (it->is_regular_file(gone))
      stamps.try_emplace(it->path(), it->path());
  }
}

// A plugin whose manifest is new or broken is in no plan.
void addManifestsIn(const fs::path& folder, std::map<fs::path, kernel::Stamp>& stamps) {
  std::error_code gone;
  for (fs::directory_iterator it(folder, gone), end; it != end; it.increment(gone))
    for (const char* name : manifestNames) add(it->path() / name, stamps);
}

} // namespace

Watcher::Watcher(const Setup& setup, const Assembly& assembly) {
  watch(setup.home / "content");
  watchManifestsIn(setup.userPlugins);
  cover(assembly);
}

void Watcher::cover(const Assembly& assembly) {
  for (const fs::path& file : assembly.game.files) watch(file);
  for (const fs::path& folder : assembly.game.contentDirs) watch(folder);
  for (const fs::path& folder : assembly.game.pluginDirs) watchManifestsIn(folder);
  for (const auto& plugin : assembly.plan.on) {
    watch(plugin.manifest.source.raw()->file);
    watch(kernel::libraryFile(plugin.manifest));
    watch(plugin.manifest.folder / "content");
    if (plugin.manifest.script.empty()) continue;
    // Only what a walk needs: the manifest's nodes go at the next reload.
    const kernel::Manifest script{.script = plugin.manifest.script,
                                  .folder = plugin.manifest.folder};
    if (scripts_.insert_or_assign(script.folder, script).second) taken_.merge(scriptStamps(script));
  }
}

void Watcher::watch(const fs::path& place) {
  if (places_.insert(place).second) add(place, taken_);
}

void Watcher::watchManifestsIn(const fs::path& folder) {
  if (pluginDirs_.insert(folder).second) addManifestsIn(folder, taken_);
}

bool Watcher::changed() {
  const auto now = std::chrono::steady_clock::now();
  if (now < nextLook_) return false;
  nextLook_ = now + betweenLooks;
  const Stamps before = std::exchange(seen_, look());
  std::map<fs::path, int> stirring;
  for (const fs::path& path : differences(before, seen_))
    stirring[path] = std::min(stirring_[path] + 1, restless);
  stirring_ = std::move(stirring);
  if (std::ranges::any_of(stirring_, [](const auto& it) { return it.second < restless; }))
    return false;
  const auto atRest = [this](const fs::path& path) { return !stirring_.contains(path); };
  if (std::ranges::none_of(differences(taken_, seen_), atRest)) return false;
  taken_ = seen_;
  return true;
}

Watcher::Stamps Watcher::look() const {
  Stamps stamps;
  for (const fs::path& place : places_) add(place, stamps);
  for (const fs::path& folder : pluginDirs_) addManifestsIn(folder, stamps);
  for (const auto& [folder, script] : scripts_) stamps.merge(scriptStamps(script));
  return stamps;
}

} // namespace kata::tool
