#pragma once

#include "session.hpp"

namespace kata::tool {

/// Brings a running game up to date with its files, and serves `reloadPlugin` and `startPlugin`.
/// What cannot be taken is announced, and leaves the game as it was.
class Reloader {
public:
  /// Make it after the session is loaded and before it starts.
  explicit Reloader(Session& session);
  Reloader(const Reloader&) = delete;
  Reloader& operator=(const Reloader&) = delete;

  // Call these between ticks.

  /// Does what has been asked for by event.
  void serve();
  /// Takes in whatever has changed, and renews the `forced` plugins in any case. Returns whether
  /// all of it could be taken.
  bool refresh(const std::set<std::string>& forced = {});

private:
  struct Work {
    std::vector<kernel::PlannedPlugin> renewed;
    std::vector<std::string> refused; ///< they have changed, and are not reloadable
  };

  void start(const std::string& id);
  Work decide(const Assembly& next, const std::vector<std::string>& changedPaths,
              const std::set<std::string>& forced);
  bool renew(std::vector<kernel::PlannedPlugin> plans);
  void stopThoseNowOff(const Assembly& next);
  void announceFirstError();

  Session& session_;
  std::vector<std::string> toReload_;
  std::vector<std::string> toStart_;
};

} // namespace kata::tool
