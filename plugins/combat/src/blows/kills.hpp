#pragma once

#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <kata/events/spawning.hpp>
#include <kata/facts.hpp>

namespace kata::combat {

struct Fallen {
  std::map<Name, int> kills;

  static constexpr std::array rules{mentions("kills", "kinds")};
};
KATA_STRUCT(Fallen, (kills));

/// Keeps the facts `kills.<kind>`. A death counts whatever caused it, and for a variant's base too.
class Kills {
public:
  explicit Kills(Context& game) : bus_(game.bus), facts_(game) {
    game.memory.saved(fallen_);
    bus_.reads<EntityKind, Player>();
    bus_.on<GameStarted>([this](const GameStarted&) {
      facts_.clear();
      for (const auto& [kind, count] : fallen_.kills) show(kind);
    });
  }

  /// Call it as the death is announced, so that whoever hears of that reads the new count.
  void count(Entity entity) {
    const auto* it = bus_.get<EntityKind>(entity);
    if (!it || bus_.get<Player>(entity)) return;
    for (const Name kind : {it->kind, it->base == it->kind ? Name() : it->base}) {
      if (!kind) continue;
      ++fallen_.kills[kind];
      show(kind);
    }
  }

private:
  void show(Name kind) { facts_.show("kills." + kind.str(), fallen_.kills.at(kind)); }

  Bus& bus_;
  OwnFacts facts_;
  Fallen fallen_;
};

} // namespace kata::combat
