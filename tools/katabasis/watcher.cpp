#include "watcher.hpp"

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds betweenLooks{200};

} // namespace

bool Watcher::changed() {
  const auto now = std::chrono::steady_clock::now();
  if (now < nextLook_) return false;
  nextLook_ = now + betweenLooks;
  const Stamps before = std::exchange(seen_, look());
  if (seen_ != before || seen_ == taken_) return false;
  taken_ = seen_;
  return true;
}

Watcher::Stamps Watcher::look() const {
  Stamps stamps;
  const auto add = [&](const fs::path& file) { stamps.try_emplace(file, file); };
  const auto addFolder = [&](const fs::path& folder) {
    std::error_code gone;
    for (fs::recursive_directory_iterator it(folder, gone), end; it != end; it.increment(gone))
      if (it->is_regular_file(gone) && !it->path().filename().string().starts_with('.'))
        add(it->path());
  };
  const auto& [game, plan] = session_.assembly;
  addFolder(session_.setup.home / "content");
  for (const fs::path& file : game.files) add(file);
  for (const fs::path& folder : game.contentDirs) addFolder(folder);
  for (const auto& plugin : plan.on) {
    add(plugin.manifest.source.raw()->file);
    add(kernel::libraryFile(plugin.manifest));
    addFolder(plugin.manifest.folder / "content");
  }
  return stamps;
}

} // namespace kata::tool
