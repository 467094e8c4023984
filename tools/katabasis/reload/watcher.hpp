#pragma once

#include "session/session.hpp"

#include <chrono>

namespace kata::tool {

/// Notices when a game's manifests, libraries or content are written to.
class Watcher {
public:
  Watcher(const Setup& setup, const Assembly& assembly);

  /// Also watches the files of this one. A game that was refused counts, since they may be mended.
  void cover(const Assembly& assembly);
  /// True once for each change, when the files have lain still for a moment: a build writes many,
  /// and each in pieces. One that never lies still, such as a log, is not waited for.
  /// It is cheap enough to ask before every tick.
  bool changed();

private:
  using Stamps = std::map<std::filesystem::path, kernel::Stamp>;

  /// A file, or all that is in a folder. It need not exist yet.
  void watch(const std::filesystem::path& place);
  void watchManifestsIn(const std::filesystem::path& folder);
  Stamps look() const;

  std::set<std::filesystem::path> places_;
  std::set<std::filesystem::path> pluginDirs_;
  std::map<std::filesystem::path, kernel::Manifest> scripts_; ///< by folder
  Stamps taken_;
  Stamps seen_;
  std::map<std::filesystem::path, int> stirring_; ///< for how many looks in a row each has changed
  std::chrono::steady_clock::time_point nextLook_;
};

} // namespace kata::tool
