// Spikes, flame jets, dart traps and pits. They are on nobody's side, and never hold a room open.

#include "looks.hpp"
#include "pits.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/senses.hpp>
#include <kata/events/sound.hpp>
#include <kata/plugin.hpp>
#include <kata/spawns.hpp>

namespace kata::traps {
namespace {

constexpr std::array<std::pair<const char*, Kind>, 3> kinds{
    {{"spikes", Kind::SPIKES}, {"flameJet", Kind::FLAME_JET}, {"dartTrap", Kind::DART_TRAP}}};

struct Visit {
  std::map<Entity, Trap> traps;
  std::map<Entity, Timer> spared;
  bool fought = false; ///< something has held this room
};
KATA_STRUCT(Visit, (traps, spared, fought));

struct Progress {
  std::vector<Name> stilled;

  static constexpr std::array rules{mentions("stilled", "rooms")};
};
KATA_STRUCT(Progress, (stilled));

/// Reads a kind's `with`, and fills in what only other kinds have.
template <class Written>
FlamePlacement placementOf(const Content& content, Kind kind, Written with) {
  if (kind == Kind::FLAME_JET) return content.read<FlamePlacement>(with).value_or(FlamePlacement{});
  if (kind == Kind::DART_TRAP) return {content.read<DartPlacement>(with).value_or(DartPlacement{})};
  return {{content.read<SpikesPlacement>(with).value_or(SpikesPlacement{})}};
}

class Traps {
public:
  explicit Traps(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()), senses_(game.bus),
        pits_(game, senses_, settings_.pit) {
    game.memory.transient("visit", visit_);
    game.memory.saved(progress_);
    bus_.publishes<EntityKind, Position, DealDamage, LaunchProjectile, PlaySound, RemoveEntity>();
    bus_.publishes<Hazard>();
    bus_.reads<Invulnerable, RoomHold>();
    declareLooks(bus_);

    bus_.on<SpawnEntity>([this](const SpawnEntity& e) { spawn(e); });
    bus_.on<Resolve>([this](const Resolve& e) {
      resolve(e.now);
      pits_.resolve(e.now);
    });
    bus_.on<Settle>([this](const Settle&) { pits_.settle(); });
    bus_.on<RoomEntered>([this](const RoomEntered&) { visit_.fought = false; });
    bus_.on<RoomCleared>([this](const RoomCleared& e) {
      if (e.earned) still(e.roomId);
    });
    bus_.on<RoomForgotten>(
        [this](const RoomForgotten& e) { std::erase(progress_.stilled, e.roomId); });
    bus_.on<EntityRemoved>([this](const EntityRemoved& e) {
      visit_.traps.erase(e.entity);
      pits_.forget(e.entity);
    });
    bus_.on<GameStarted>([this](const GameStarted&) {
      for (const auto& [entity, trap] : visit_.traps) bus_.remove(entity);
      visit_ = {};
      pits_.removeAll();
    });
  }

  void check() {
    checkArt(game_, settings_);
    pits_.check();
    for (const auto& [name, kind] : kinds)
      checkSpawns(game_, name,
                  [this, trap = kind](Node with) { placementOf(game_.content, trap, with); });
  }

private:
  void spawn(const SpawnEntity& request) {
    if (request.kind == "pit") return pits_.spawn(request);
    for (const auto& [name, kind] : kinds) {
      if (request.kind.text() != name || visit_.traps.contains(request.entity)) continue;
      if (!adoptSpawn(bus_, senses_, request)) return;
      const Trap& trap = visit_.traps[request.entity] =
          setTrap(kind, xy(request), placementOf(game_.content, kind, request.with), settings_,
                  senses_.grid());
      bus_.retain(Position{request.entity, request.x, request.y});
      showTrap(bus_, settings_, request.entity, trap);
      if (kind != Kind::DART_TRAP && !stilled()) markHazard(request.entity, trap);
    }
  }

  /// A dart's lane is left out: it crosses the whole room.
  void markHazard(Entity entity, const Trap& trap) {
    std::vector<Vec2> tiles(static_cast<std::size_t>(std::max(0L, std::lround(trap.length))));
    for (std::size_t step = 0; step < tiles.size(); ++step)
      tiles[step] = trap.at + trap.way() * static_cast<float>(step);
    bus_.retain(Hazard{entity, tiles});
  }

  bool stilled() const {
    const auto* room = bus_.all<CurrentRoom>().first();
    return settings_.stillWhenCleared && room &&
           List<Name>(progress_.stilled).contains(room->roomId);
  }

  void still(Name roomId) {
    if (!settings_.stillWhenCleared || !visit_.fought || stilled()) return;
    progress_.stilled.push_back(roomId);
    for (auto& [entity, trap] : visit_.traps) {
      trap.fresh = trap.stage != Stage::STRIKE;
      trap.stage = Stage::REST;
      trap.age = 0;
      bus_.withdraw<Hazard>(entity);
      clearStage(bus_, entity, trap);
      showTrap(bus_, settings_, entity, trap);
    }
  }

  void resolve(Ticks now) {
    if (visit_.traps.empty() || stilled()) return;
    visit_.fought = visit_.fought || !bus_.all<RoomHold>().empty();
    std::erase_if(visit_.spared, [now](const auto& entry) { return entry.second.done(now); });
    for (auto& [entity, trap] : visit_.traps) {
      if (trap.advance(settings_.of(trap.kind))) beginStage(entity, trap);
      if (trap.age >= 0) showTrap(bus_, settings_, entity, trap);
      if (trap.stage == Stage::STRIKE && trap.kind != Kind::DART_TRAP) hurt(entity, trap, now);
    }
  }

  void beginStage(Entity entity, const Trap& trap) {
    const KindSettings& kind = settings_.of(trap.kind);
    clearStage(bus_, entity, trap);
    if (trap.stage == Stage::REST) return;
    if (const Name sound = trap.stage == Stage::WARNING ? kind.warningSound : kind.strikeSound)
      bus_.publish(PlaySound{sound, entity});
    if (trap.stage == Stage::STRIKE && trap.kind == Kind::DART_TRAP) shoot(entity, trap);
  }

  /// By the victim's centre, so that a toe over the edge is safe.
  void hurt(Entity entity, const Trap& trap, Ticks now) {
    const KindSettings& kind = settings_.of(trap.kind);
    for (const Neighbour& victim : senses_.fighters().within(trap.at, trap.length + kind.width)) {
      if (!trap.covers(victim.position, kind.width) || visit_.spared.contains(victim.entity) ||
          bus_.get<Invulnerable>(victim.entity) ||
          (trap.kind == Kind::SPIKES && senses_.value(victim.entity, flying, 0) > 0))
        continue;
      visit_.spared[victim.entity].start(now, settings_.mercy);
      bus_.publish(DealDamage{.target = victim.entity,
                              .amount = kind.damage,
                              .source = entity,
                              .effect = kind.effect,
                              .damageType = kind.damageType,
                              .via = "trap"});
    }
  }

  void shoot(Entity entity, const Trap& trap) {
    const KindSettings& kind = settings_.dartTrap;
    const Vec2 from = lerp(trap.mouth(), trap.at, 0.5F);
    bus_.publish(LaunchProjectile{.source = entity,
                                  .faction = "trap",
                                  .x = from.x,
                                  .y = from.y,
                                  .direction = trap.way(),
                                  .speed = settings_.dartSpeed,
                                  .range = trap.length,
                                  .radius = kind.width / 4,
                                  .damage = kind.damage,
                                  .effect = kind.effect,
                                  .look = {settings_.image, "dart", "dart_impact"},
                                  .damageType = kind.damageType,
                                  .via = "trap"});
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  Senses senses_;
  Pits pits_;
  Visit visit_;
  Progress progress_;
};

} // namespace
} // namespace kata::traps

KATA_PLUGIN(kata::traps::Traps);
