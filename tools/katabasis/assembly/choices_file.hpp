#pragma once
// The plugins that the player has switched on or off.

#include "session/session.hpp"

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

  /// Likewise, to take a plugin's choice out, in every game.
  std::function<void()> forget(const std::string& id);

  /// Turns each choice that is merely ON into one for what is installed now.
  void pinTo(const kernel::Plan& plan);

private:
  /// Keys with their values as JSON, which is also YAML.
  using Foreign = std::map<std::string, std::string>;

  void read();
  void readToChange();
  std::function<void()> writing();
  void takeGames(Node games, Problems& problems);

  Session& session_;
  std::filesystem::path path_;
  std::string game_;
  std::map<std::string, Choices> games_;
  std::map<std::string, Foreign> foreignChoices_; // by game
  Foreign foreignKeys_;
  bool readable_ = true;
};

/// The choice that switches it on as it now is.
Chosen switchingOn(const kernel::PlannedPlugin* plugin);
/// It, and all that it requires and that is off.
std::set<std::string> toSwitchOnWith(const kernel::Plan& plan, const std::string& id);

} // namespace kata::tool
