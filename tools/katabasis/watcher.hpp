#pragma once

#include "session.hpp"

#include <chrono>

namespace kata::tool {

/// Notices when a game's manifests, libraries or content are written to.
class Watcher {
public:
  explicit Watcher(const Session& session) : session_(session), taken_(look()), seen_(taken_) {}

  /// True once for each change, when the files have lain still for a moment: a build writes many,
  /// and each in pieces. It is cheap enough to ask before every tick.
  bool changed();

private:
  using Stamps = std::map<std::filesystem::path, kernel::Stamp>;

  Stamps look() const;

  const Session& session_;
  Stamps taken_;
  Stamps seen_;
  std::chrono::steady_clock::time_point nextLook_;
};

} // namespace kata::tool
