#pragma once

#include "assembly/choices_file.hpp"
#include "mods/details.hpp"

#include <kata/disk_work.hpp>

namespace kata::tool {

/// Serves the Plugins screen: retains `pluginChoice` and `pluginDetails`, and hears `choosePlugin`,
/// `findPlugins` and `openPluginFolder`.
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
  std::string installPacked(const std::filesystem::path& zip);
  /// Does nothing unless the player's folder has changed.
  void lookAgain();
  void announce();

  Session& session_;
  ChoicesFile file_;
  // The game as the next start will have it, unless a plugin that is left out has been mended.
  Setup setup_;
  Assembly next_;
  Reasons unread_; // the first such content of each plugin that is running
  std::map<std::filesystem::path, kernel::Stamp> listing_; // of the player's folder
  bool looked_ = false;
  std::map<std::string, PackedPlugin> offers_; // by tag
  std::set<std::string> announced_;
  DiskWork disk_;
};

} // namespace kata::tool
