#pragma once
// Which plugins a game runs: its manifests, the player's choices and the command line, in one plan.

#include "assembly/resolver.hpp"
#include "kernel/plugins/host.hpp"

namespace kata::tool {

/// What the player has chosen for a plugin. A choice for CONTENT switches on no library. ON, which
/// is for whatever is installed, becomes one of the other two when the game is next played.
enum class Chosen { OFF, ON, CONTENT, NATIVE };
using Choices = std::map<std::string, Chosen>;
using Reasons = std::map<std::string, std::string>; ///< by plugin

/// Which game to assemble, and how.
struct Setup {
  std::filesystem::path home; ///< holds the shipped plugins/ and content/
  std::filesystem::path game; ///< the shipped game if empty
  std::vector<std::string> enable;
  std::vector<std::string> disable;
  std::vector<std::filesystem::path> pluginDirs;
  std::vector<std::filesystem::path> contentDirs;
  Node only;     ///< plugins to run in place of the game's, but for its windows and substitutes
  Node settings; ///< by plugin, over the game's
  Node room;     ///< where to start: an id, or a room written in place
  std::map<std::string, Node> documents;
  kernel::RunOptions run;
  bool reseeds = false; ///< each new game after the first has another seed
  bool watch = false;
  bool mute = false;
  std::string language;                     ///< whatever the player has chosen
  std::vector<std::string> systemLanguages; ///< until they choose, the first that there is
  bool collectsTexts = false;               ///< for translators
  /// The player's own plugins. A mistake in a manifest there keeps only that plugin off.
  std::filesystem::path userPlugins;
  bool forgiving = false; ///< so does one in any other folder
  Choices chosen;         ///< over the game, and under the command line
  Reasons leftOut;        ///< off whoever wants them, with those that require them
  /// To try a plugin before it is installed: a manifest that is taken for the only one with its id.
  std::filesystem::path newcomer;
  bool ignoresRequirements = false; ///< for a test that stands in for the plugins required
};

/// A game as its files now describe it.
struct Assembly {
  Game game;
  kernel::Plan plan;
  Reasons leftOut; ///< those that were wanted, and are off
  /// Those that would be on with none of the player's choices.
  std::set<std::string> own;
  /// Those that the game ends without, with all that they require.
  std::set<std::string> essential;
  /// Those that are essential or named by --enable, likewise.
  std::set<std::string> indispensable;
  /// Those that are essential or hold the Plugins screen, likewise. No choice switches one off.
  std::set<std::string> locked;
  /// Those that are on and that the player has added, by choice or in their folder, in load order.
  std::vector<std::string> mods;
  /// By plugin, the files that `patchSettings` has merged into its settings.
  std::map<std::string, std::vector<std::string>> settingsPatches;
};

/// Whether it says `provides: {screens: [plugins]}`.
bool holdsPluginsScreen(const kernel::Manifest& manifest);

/// Reads the manifests. Mistakes are reported.
Assembly assemble(const Setup& setup, kernel::Documents& documents, Problems& problems);

/// The same, with no word of any mistake.
Assembly assembleQuietly(const Setup& setup, kernel::Documents& documents);

/// With the plugin on, and whatever cannot be on beside it off.
Setup withPlugin(const std::string& id, Setup setup, kernel::Documents& documents);

} // namespace kata::tool
