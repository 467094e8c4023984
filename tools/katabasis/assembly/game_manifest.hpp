#pragma once

#include "kernel/content/documents.hpp"
#include "kernel/plugins/manifest.hpp"

#include <kata/describe.hpp>

namespace kata::tool {

/// A game.yaml as it is written.
struct GameFile {
  std::string id;
  std::string name;
  std::string version;
  std::string extends;
  std::vector<std::string> pluginDirs;
  std::vector<std::string> content;
  std::optional<bool> campaign;
  Node requires_;
  Node plugins;
};
KATA_STRUCT(GameFile,
            (id, name, version, extends, pluginDirs, content, campaign, requires_, plugins));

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

  /// Lays a file over what is here. `shipped` is what `extends: default` means.
  void read(const std::filesystem::path& file, const std::filesystem::path& shipped,
            kernel::Documents& documents, Problems& problems, int depth = 0);
  void choose(Node id, bool enabled);
  void choose(const std::string& id, bool enabled, const std::string& by);
  /// What this game says of a plugin's settings, merged over `base`.
  Node settingsOver(Node base, const std::string& id, kernel::Documents& documents) const;
};

} // namespace kata::tool
