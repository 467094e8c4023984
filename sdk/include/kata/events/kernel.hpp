#pragma once
// What the kernel itself publishes and hears. A tick is five phases, in the order below; all that
// one sets off is delivered before the next begins.

#include <kata/time.hpp>

namespace kata {

/// Every tick, paused or not, just after what host plugins have queued.
struct Input {
  Ticks tick = 0;
};
KATA_EVENT(Input, "input", 1, (tick));
KATA_BEYOND_PLAYTHROUGH(Input);

/// Decide. `now` is world time, which stands still during a pause.
struct Think {
  Ticks now = 0;
};
KATA_EVENT(Think, "think", 1, (now));
KATA_BEYOND_PLAYTHROUGH(Think);

/// Bodies move.
struct Move {
  Ticks now = 0;
};
KATA_EVENT(Move, "move", 1, (now));
KATA_BEYOND_PLAYTHROUGH(Move);

/// Act on where things ended up: tethers, hits.
struct Resolve {
  Ticks now = 0;
};
KATA_EVENT(Resolve, "resolve", 1, (now));
KATA_BEYOND_PLAYTHROUGH(Resolve);

/// Every tick, paused or not: draw conclusions, and retain what should be shown.
struct Settle {
  Ticks tick = 0;
  Ticks now = 0;
  bool paused = false;
};
KATA_EVENT(Settle, "settle", 1, (tick, now, paused));
KATA_BEYOND_PLAYTHROUGH(Settle);

/// Time to draw, outside any tick. Only host plugins may hear it.
struct Frame {
  float alpha = 0;   ///< how far real time has gone toward the next tick, from 0 to 1
  float seconds = 0; ///< real time since the last frame
};
KATA_EVENT(Frame, "frame", 1, (alpha, seconds));
KATA_BEYOND_PLAYTHROUGH(Frame);

/// While any is retained, `think`, `move` and `resolve` are skipped.
struct Pause {
  Entity entity;
  Name tag;
};
KATA_STATE(Pause, "pause", 1, (entity, tag));

/// Ends the program after this tick.
struct Quit {};
KATA_EVENT(Quit, "quit", 1, ());
KATA_BEYOND_PLAYTHROUGH(Quit);

/// What `Bus::remove` publishes.
struct RemoveEntity {
  Entity entity;
};
KATA_EVENT(RemoveEntity, "removeEntity", 1, (entity));

/// Follows the withdrawal of all that was retained under it. Children go before their parent.
struct EntityRemoved {
  Entity entity;
};
KATA_EVENT(EntityRemoved, "entityRemoved", 1, (entity));
KATA_BEYOND_PLAYTHROUGH(EntityRemoved);

/// Stops a plugin after this round, and those that require it.
struct StopPlugin {
  Name plugin;
  Text reason = "it was asked to";
};
KATA_EVENT(StopPlugin, "stopPlugin", 1, (plugin, reason));
KATA_BEYOND_PLAYTHROUGH(StopPlugin);

/// Its entities and retained values are gone, and no answer will come from it.
struct PluginStopped {
  Name plugin;
  Text reason;
  Text advice; ///< for the player: its manifest's `ifStopped`
};
KATA_EVENT(PluginStopped, "pluginStopped", 1, (plugin, reason, advice));
KATA_BEYOND_PLAYTHROUGH(PluginStopped);

enum class PluginStatus { ON, OFF, STOPPED };
KATA_ENUM(PluginStatus, (ON, OFF, STOPPED));

/// One line of a manifest's `provides`, such as `kinds: [rat, spider]`.
struct Provided {
  Name category;
  List<Name> names;
};
KATA_STRUCT(Provided, (category, names));

/// One for each installed plugin, in load order and then by id. A host plugin that a headless run
/// leaves out is ON all the same, so that gameplay cannot tell.
struct PluginInfo {
  Name tag; ///< the plugin's id
  Text version;
  Text description;
  PluginStatus status = PluginStatus::ON;
  Text reason; ///< why it is not on
  bool host = false;
  List<Provided> provides;
  bool named = true; ///< false if it has been installed, and neither the game nor a choice names it
};
KATA_STATE(PluginInfo, "pluginInfo", 1,
           (tag, version, description, status, reason, host, provides, named));
KATA_BEYOND_PLAYTHROUGH(PluginInfo);

/// While the world is not paused, ticks come at this share of their usual rate. Each is the same as
/// ever, so a recording plays back alike. Of several the lowest counts.
struct GameSpeed {
  Name tag;
  float share = 1; ///< from 0.1 to 1
};
KATA_STATE(GameSpeed, "gameSpeed", 1, (tag, share));
KATA_BEYOND_PLAYTHROUGH(GameSpeed);

} // namespace kata
