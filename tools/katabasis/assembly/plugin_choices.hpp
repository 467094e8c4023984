#pragma once
// The plugins that the player has switched on or off.

#include "session/session.hpp"

#include <kata/disk_work.hpp>

namespace kata::tool {

/// plugins.yaml among the player's settings. Each game manifest has choices of its own.
class ChoicesFile {
public:
  /// A file that cannot be read is a warning, and counts as empty. A line that means nothing is a
  /// warning too, and is kept.
  ChoicesFile(const std::filesystem::path& folder, const std::filesystem::path& game,
              Session& session);

  Choices chosen() const;

  /// Makes these changes to the file as it is now, and returns the work of writing it. Throws if
  /// they cannot be kept: a file that cannot be read is never written over.
  std::function<void()> change(const Choices& changes);

  /// Turns each choice that is merely ON into one for what is installed now.
  void pinTo(const kernel::Plan& plan);

private:
  /// Keys with their values as JSON, which is also YAML.
  using Foreign = std::map<std::string, std::string>;

  void read();
  void takeGames(Node games, Problems& problems);

  Session& session_;
  std::filesystem::path path_;
  std::string game_;
  std::map<std::string, Choices> games_;
  std::map<std::string, Foreign> foreignChoices_; // by game
  Foreign foreignKeys_;
  bool readable_ = true;
};

/// Retains `pluginChoice`, and serves `choosePlugin`.
class PluginChoices {
public:
  /// Make it after the session is loaded and before it starts.
  PluginChoices(Session& session, ChoicesFile file);
  PluginChoices(const PluginChoices&) = delete;
  PluginChoices& operator=(const PluginChoices&) = delete;

private:
  /// Returns why not, if it is refused.
  std::string choose(const std::string& id, bool on, Name asker);
  std::string objection(const std::string& id, bool on, const std::set<std::string>& ids,
                        Name asker) const;
  /// The game that a setup gives, and its first mistake.
  std::pair<Assembly, std::string> tryOut(const Setup& setup);
  void announce();

  Session& session_;
  ChoicesFile file_;
  // The game as the next start will have it, unless a plugin that is left out has been mended.
  Setup setup_;
  Assembly next_;
  Reasons unread_; // the first such content of each plugin that is running
  DiskWork disk_;
};

} // namespace kata::tool
