#pragma once

#include "settings.hpp"

#include <kata/facts.hpp>
#include <kata/spawns.hpp>

namespace kata::levers {

struct Lever {
  Kind kind = Kind::LEVER;
  LeverPlacement placement;
  Vec2 at;
  Vec2 artOffset;
  Timer rest;
  Timer clock;        ///< until it springs back
  bool moved = false; ///< in this visit

  /// One that springs back is never saved.
  bool lasts() const { return placement.once || (kind == Kind::LEVER && placement.seconds == 0); }
};
KATA_STRUCT(Lever, (kind, placement, at, artOffset, rest, clock, moved));

struct Progress {
  std::vector<Name> on;

  static constexpr std::array rules{mentions("on", "levers")};
};
KATA_STRUCT(Progress, (on));

struct Visit {
  std::map<Entity, Lever> levers;
  std::vector<Name> held; ///< on, until they spring back
  Ticks now = 0;
};
KATA_STRUCT(Visit, (levers, held, now));

/// Levers, floor plates and cracked walls. It keeps the facts `lever.<name>` true.
class Levers {
public:
  Levers(Context& game, Senses& senses, const Settings& settings);

  void spawn(const SpawnEntity& request, Kind kind);
  /// It has been struck, or used with the interact key.
  void work(Entity entity);
  void resolve(Ticks now);
  void forget(Entity entity);
  /// The progress has just been restored or reset.
  void beginGame();
  void showFacts();

private:
  bool isOn(Name name) const;
  bool isStoodOn(const Lever& plate);
  void set(Entity entity, Lever& lever, bool on);
  void show(Entity entity, const Lever& lever);
  void showClock(Entity entity, const Lever& lever);

  Context& game_;
  Bus& bus_;
  Senses& senses_;
  const Settings& settings_;
  OwnFacts facts_;
  Progress progress_;
  Visit visit_;
};

} // namespace kata::levers
