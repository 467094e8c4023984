#pragma once

#include "kernel/content/documents.hpp"
#include "kernel/plugins/manifest.hpp"

#include <kata/describe.hpp>

namespace kata::tool {

// The usual reasons why a plugin is off.
inline constexpr auto notWanted = "nothing enables or requires it";
inline constexpr auto disabledBy = "disabled by ";
inline constexpr auto byThePlayer = "the Plugins screen";

/// A plugin that an exported game was made without. Content may still name what it provides.
struct AbsentPlugin {
  std::string version;
  Node provides;
};
KATA_STRUCT(AbsentPlugin, (version, provides));

/// A game.yaml as it is written.
struct GameFile {
  std::string id;
  std::string name;
  std::string version;
  std::string icon;
  std::string logo;
  Node credits;
  std::string extends;
  std::vector<std::string> pluginDirs;
  std::vector<std::string> content;
  std::optional<bool> campaign;
  Node requires_;
  Node plugins;
  std::map<std::string, AbsentPlugin> without;
};
KATA_STRUCT(GameFile, (id, name, version, icon, logo, credits, extends, pluginDirs, content,
                       campaign, requires_, plugins, without));

/// What a game asks of one plugin.
struct Choice {
  std::optional<bool> enabled;
  Node where;     ///< the line that decided, or no node for the command line
  std::string by; ///< the same, for a sentence: "my-game.yaml:4" or "--disable"
  std::vector<Node> settings;
};

/// A game.yaml, with all that it extends.
struct Game {
  /// What owns its saves. It is the first file's own: a game does not inherit it.
  std::string gameId;
  std::vector<std::filesystem::path> pluginDirs;
  std::vector<std::filesystem::path> contentDirs;
  std::vector<std::filesystem::path> files; ///< every manifest that was read
  bool campaign = true;
  std::map<std::string, Choice> plugins;
  std::map<std::string, kernel::Dependency> pins; ///< from `requires`
  std::map<std::string, Node> about;              ///< those of `gameKeys` that it has
  std::map<std::string, Node> without;

  /// Lays a file over what is here. `shipped` is what `extends: default` means.
  void read(const std::filesystem::path& file, const std::filesystem::path& shipped,
            kernel::Documents& documents, Problems& problems, int depth = 0);
  void choose(Node id, bool enabled);
  void choose(const std::string& id, bool enabled, const std::string& by);
  /// What has switched the plugin on, or off. Null if nothing has.
  const Choice* switched(const std::string& id, bool on) const {
    const auto found = plugins.find(id);
    return found != plugins.end() && found->second.enabled == on ? &found->second : nullptr;
  }
  /// The `Manifest::layer` of the player's own folder.
  int playersLayer() const { return static_cast<int>(pluginDirs.size()); }
  /// What this game says of a plugin's settings, merged over `base`.
  Node settingsOver(Node base, const kernel::Manifest& plugin, kernel::Documents& documents) const;
};

/// The manifest of the game that an installation plays: an exported game's, or else the campaign's.
std::filesystem::path shippedGame(const std::filesystem::path& home);

} // namespace kata::tool
