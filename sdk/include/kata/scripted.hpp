#pragma once

#include <kata/context.hpp>

namespace kata {

/// Events that content asks for by name, as in a room's `onCleared`. One is written as `endGame` or
/// as `{showStatus: {text: It opens.}}`; keep them in a `std::vector<Node>`. `$player` may stand
/// for an entity, and `$new` mints one under the current room. State is retained by this plugin.
/// Make it in the plugin's constructor.
class ScriptedEvents {
public:
  explicit ScriptedEvents(Context& game);

  /// Reports an event that no plugin declares, and fields that it does not have. Call it from
  /// `check`. `names` resolves further entities, such as `$npc`.
  void check(Node event, const Reader::EntityNames& names = {}) const;
  /// Does nothing if no loaded plugin declares the event.
  void publish(Node event, const Reader::EntityNames& names = {}) const;

private:
  void read(Node event, const Reader::EntityNames& names, bool publishing) const;
  void reportUnknown(Node name) const;

  Context& game_;
};

} // namespace kata
