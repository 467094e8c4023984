#pragma once
// Changing the set of plugins. Served by the `katabasis` executable, between two ticks.

#include <kata/describe.hpp>

namespace kata {

/// Loads a plugin's library, settings and content again. One that is running keeps its entities,
/// its retained values and all that it has registered with `Memory`.
struct ReloadPlugin {
  Name plugin;
};
KATA_EVENT(ReloadPlugin, "reloadPlugin", 1, (plugin));
KATA_BEYOND_PLAYTHROUGH(ReloadPlugin);

/// Starts a plugin that is off or has stopped, with those that it requires, for this run only.
struct StartPlugin {
  Name plugin;
};
KATA_EVENT(StartPlugin, "startPlugin", 1, (plugin));
KATA_BEYOND_PLAYTHROUGH(StartPlugin);

/// A new instance of the plugin is running.
struct PluginReloaded {
  Name plugin;
};
KATA_EVENT(PluginReloaded, "pluginReloaded", 1, (plugin));
KATA_BEYOND_PLAYTHROUGH(PluginReloaded);

/// A change has not been taken, and the game goes on as it was.
struct ReloadFailed {
  Text reason;
};
KATA_EVENT(ReloadFailed, "reloadFailed", 1, (reason));
KATA_BEYOND_PLAYTHROUGH(ReloadFailed);

/// These content files have come, gone or changed. A reloadable plugin that uses one has been
/// reloaded; any other may hear this, to drop what it has cached.
struct ContentChanged {
  List<Text> paths;
};
KATA_EVENT(ContentChanged, "contentChanged", 1, (paths));
KATA_BEYOND_PLAYTHROUGH(ContentChanged);

/// Retained for each installed plugin when the player may choose: how the next start will have it.
struct PluginChoice {
  Name tag; ///< the plugin's id
  bool on = true;
  bool essential = false; ///< it cannot be switched off
  bool native = false;    ///< it has a library, which runs with the player's rights
  Text leftOut;           ///< why this run is without it, though it was wanted
  Text note;              ///< anything else to know, such as that it is installed twice
  bool script = false;    ///< it has a script, which acts on the game alone
  bool packed = false;    ///< the tag is a zip among the player's plugins. Choosing it installs it
};
KATA_STATE(PluginChoice, "pluginChoice", 1,
           (tag, on, essential, native, leftOut, note, script, packed));
KATA_BEYOND_PLAYTHROUGH(PluginChoice);

struct AddedFiles {
  Text folder; ///< of content, such as rooms
  int count = 0;
};
KATA_STRUCT(AddedFiles, (folder, count));

struct PluginClash {
  Name plugin;
  Text over; ///< a file or a name that both have a say on. Empty if the two cannot be on together
};
KATA_STRUCT(PluginClash, (plugin, over));

/// Retained beside each `pluginChoice`, from the first `findPlugins` on.
struct PluginDetails {
  Name tag;
  Name plugin; ///< its id, which for a zip is not the tag
  Text name;
  Text version; ///< as it is now installed, which may be newer than what is running
  Text description;
  List<Text> authors;
  Text license;
  Text homepage;
  List<AddedFiles> adds;
  List<Text> changes; ///< the plugins that it replaces, and the files that it patches or replaces
  List<PluginClash> clashes;
};
KATA_STATE(PluginDetails, "pluginDetails", 1,
           (tag, plugin, name, version, description, authors, license, homepage, adds, changes,
            clashes));
KATA_BEYOND_PLAYTHROUGH(PluginDetails);

/// Retained if the player has a folder for plugins of their own.
struct PlayersPlugins {
  Text folder;
};
KATA_STATE(PlayersPlugins, "playersPlugins", 1, (folder));
KATA_BEYOND_PLAYTHROUGH(PlayersPlugins);

/// Brings the choices and details up to date with what is in that folder.
struct FindPlugins {};
KATA_EVENT(FindPlugins, "findPlugins", 1, ());
KATA_BEYOND_PLAYTHROUGH(FindPlugins);

/// Shows it in the desktop's file manager.
struct OpenPluginFolder {};
KATA_EVENT(OpenPluginFolder, "openPluginFolder", 1, ());
KATA_BEYOND_PLAYTHROUGH(OpenPluginFolder);

/// Switches a plugin for every later start: on with those that it requires, or off with those that
/// require it. A plugin cannot switch itself off, since nothing could then switch it on.
struct ChoosePlugin {
  Name plugin;
  bool on = true;
};
KATA_EVENT(ChoosePlugin, "choosePlugin", 1, (plugin, on));
KATA_BEYOND_PLAYTHROUGH(ChoosePlugin);

/// The player's choice of plugins cannot be had, or cannot be kept.
struct ChoiceRefused {
  Text reason;
};
KATA_EVENT(ChoiceRefused, "choiceRefused", 1, (reason));
KATA_BEYOND_PLAYTHROUGH(ChoiceRefused);

/// Ends this run after this tick, as `quit` does, and begins another with the plugins now chosen.
struct RestartGame {};
KATA_EVENT(RestartGame, "restartGame", 1, ());
KATA_BEYOND_PLAYTHROUGH(RestartGame);

/// Retained in the first run after a crash or a hang. If the game can do without the plugin, it is
/// left out until the player decides: `choosePlugin` keeps it off, and `restartGame` tries it
/// again.
struct LastCrash {
  Name plugin;
  Text doing;  ///< such as "handling 'think'"
  Text report; ///< the file that says more
  bool leftOut = false;
  bool hung = false;
};
KATA_STATE(LastCrash, "lastCrash", 1, (plugin, doing, report, leftOut, hung));
KATA_BEYOND_PLAYTHROUGH(LastCrash);

} // namespace kata
