#pragma once

#include "session/session.hpp"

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
  /// The game as the last `refresh` found it, whether or not that could be taken.
  const Assembly& attempted() const { return attempted_; }

private:
  /// Returns whether the game now is as its files say, but for plugins that are not reloadable.
  bool attempt(const std::set<std::string>& forced, kernel::Builds builds);
  void start(const std::string& id);
  std::set<std::string> withStoppedNeeds(std::set<std::string> ids);
  std::vector<kernel::PlannedPlugin> choose(const std::vector<std::string>& changedPaths,
                                            const std::set<std::string>& forced,
                                            kernel::Builds builds);
  void announceTaken(const std::vector<kernel::PlannedPlugin>& renewed,
                     const std::vector<std::string>& changedPaths);
  void refuseWhatCannotBeReloaded(const std::vector<std::string>& changedPaths,
                                  const std::set<std::string>& forced);
  void announceFirstError();

  Session& session_;
  std::vector<std::string> toReload_;
  std::vector<std::string> toStart_;
  // Each attempt reads the manifests into documents of its own, which go with their last user.
  std::shared_ptr<kernel::Documents> attemptedSource_;
  std::shared_ptr<kernel::Documents> takenSource_;
  Assembly attempted_;
  /// The last change to each plugin that was refused, so that it is refused once.
  std::map<std::string, std::pair<std::string, kernel::Stamp>> refused_;
};

} // namespace kata::tool
