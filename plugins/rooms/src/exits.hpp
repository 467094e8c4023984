#pragma once

#include "reading/all_rooms.hpp"
#include "scenery/scenery.hpp"

#include <kata/events/player.hpp>

namespace kata::rooms {

/// An exit of the current room. It is a copy, since the room may be redefined during the visit.
struct Doorway {
  Entity entity;
  Name to;
  Name entry;
  bool requiresClear = false;
  When when;
  std::string lockedMessage;
  Name openProp;
  Name shutProp;
  Name id;
  Vec2 at;
  std::string title;
  bool forOptional = false; ///< it may be meant for an `optional` plugin that is not on
  bool wasShut = false;     ///< when it was last shown
  bool left = false;        ///< the player has been out of its range since arriving
  bool hidden = false;      ///< a secret that has not been found
};
KATA_STRUCT(Doorway, (entity, to, entry, requiresClear, when, lockedMessage, openProp, shutProp, id,
                      at, title, forOptional, wasShut, left, hidden));

/// The ways out of the current room: how they look, what they offer, and whether they let one by.
class Exits {
public:
  Exits(Context& game, const ExitSettings& settings, const Conditions& conditions,
        AllRooms& allRooms, Scenery& scenery);

  void build(const Room& room, Entity parent);
  void forget() { doorways_.clear(); }
  /// Shows each one open or shut. Until it has `arrived` the player is still where it was.
  void show(bool roomIsClear, bool arrived = true);
  /// Where the player goes, if this was an open exit. A shut one says why it is shut.
  std::optional<EnterRoom> use(const Interact& interaction, bool roomIsClear);
  /// Publishes a `waitExplained` for each that is shut.
  void explain(bool roomIsClear) const;

private:
  bool letsPass(const Doorway& doorway, const When& when) const;
  /// Nothing if it is open.
  std::optional<std::string_view> whyShut(const Doorway& doorway, bool roomIsClear) const;
  void play(Name sound, Entity source = {});
  std::string titled(std::string_view words, const Doorway& doorway);

  Bus& bus_;
  const ExitSettings& settings_;
  const Conditions& conditions_;
  AllRooms& allRooms_;
  Scenery& scenery_;
  std::vector<Doorway> doorways_;
};

} // namespace kata::rooms
