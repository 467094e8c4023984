#include "view.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/senses.hpp>
#include <kata/events/spawning.hpp>

namespace kata::bot {
namespace {

constexpr float immovableMass = 5;

void seeFighters(const Bus& bus, const Senses& senses, View& view) {
  for (const Fighter& fighter : bus.all<Fighter>()) {
    const Entity entity = fighter.entity;
    const auto* position = bus.get<Position>(entity);
    if (fighter.faction == view.faction || !position || !senses.alive(entity)) continue;
    const auto* kind = bus.get<EntityKind>(entity);
    view.enemies.push_back({{entity, xy(*position), fighter.radius},
                            kind ? kind->kind : Name(),
                            position->velocity,
                            bus.get<BossBar>(entity) != nullptr});
  }
}

void seeBodies(const Bus& bus, const Senses& senses, View& view) {
  for (const Body& body : bus.all<Body>())
    if (const auto at = senses.position(body.entity); at && body.entity != view.hero.entity)
      (body.fixed || body.mass >= immovableMass ? view.furniture : view.crowd)
          .push_back({body.entity, *at, body.radius});
}

void seeFittings(const Bus& bus, const Senses& senses, const Settings& settings, View& view) {
  for (const EntityKind& thing : bus.all<EntityKind>()) {
    const auto at = senses.position(thing.entity);
    if (!at) continue;
    const auto berth = settings.footwork.hazards.find(thing.kind);
    if (berth != settings.footwork.hazards.end())
      view.hazards.push_back({thing.entity, *at, berth->second});
    const auto* brittle = bus.get<Strikable>(thing.entity);
    if (brittle && List<Name>(settings.smashes).contains(thing.kind))
      view.breakables.push_back({{thing.entity, *at, brittle->radius}, thing.kind});
    const auto* hazard = bus.get<Hazard>(thing.entity);
    if (hazard && List<Name>(settings.footwork.holes).contains(thing.kind))
      for (const Vec2 tile : hazard->tiles) view.holes.push_back(tileAt(tile));
  }
  std::ranges::sort(view.holes);
}

} // namespace

int View::enemiesWithin(float range) const {
  return static_cast<int>(std::ranges::count_if(enemies, [&](const Target& enemy) {
    return distance(hero.at, enemy.at) - enemy.radius <= range;
  }));
}

bool View::fits(Vec2 at) const {
  const float half = hero.radius * 0.8F; // a circle slips past a corner that its square would catch
  const Tile low = tileAt(at - Vec2{half, half});
  const Tile high = tileAt(at + Vec2{half, half});
  return !grid.isWall(low) && !grid.isWall(high) && !grid.isWall(Tile{low.x, high.y}) &&
         !grid.isWall(Tile{high.x, low.y});
}

void declareView(Bus& bus) {
  bus.reads<Fighter, UpdateHealth, UpdateMaxHealth, Position, Body, EntityKind, BossBar, HudSlot>();
  bus.reads<Strikable, Hazard>();
}

std::optional<View> look(const Bus& bus, const Senses& senses, const Settings& settings) {
  const Entity hero = senses.player();
  const auto at = senses.position(hero);
  if (!at || !senses.alive(hero) || !senses.room()) return std::nullopt;
  const auto* fighter = bus.get<Fighter>(hero);
  const auto* dash = bus.get<HudSlot>(hero, "dash");
  View view{.hero = {hero, *at, fighter->radius},
            .faction = fighter->faction,
            .healthShare =
                bus.get<UpdateHealth>(hero)->health / bus.get<UpdateMaxHealth>(hero)->maxHealth,
            .speedFactor = senses.factor(hero, Stat::MOVE_SPEED),
            .canDash = dash && dash->readiness >= 1,
            .grid = senses.grid()};
  seeFighters(bus, senses, view);
  seeBodies(bus, senses, view);
  seeFittings(bus, senses, settings, view);
  return view;
}

} // namespace kata::bot
