#include "api/senses.hpp"

#include "api/api.hpp"

#include <kata/areas.hpp>

namespace kata::lua {
namespace {

struct Blow {
  Name damageType;
  Name via;
  Name weapon;
};
KATA_STRUCT(Blow, (damageType, via, weapon));

BlowSort sortOf(const std::optional<Blow>& it) {
  return it ? BlowSort{it->damageType, it->via, it->weapon} : BlowSort{};
}

/// A method that returns a part of the senses, which always answers for the round in hand.
void addPart(Script& script, Table& senses, const char* name,
             const std::function<void(Table&)>& fill) {
  Table part(script.vm, name);
  fill(part);
  const Ref& kept = script.make<Ref>(script.vm, -1);
  lua_pop(script.vm.state(), 1);
  senses.method(name, [&kept] {
    kept.push();
    return Pushed{};
  });
}

Pushed makeSenses(Script& script) {
  script.requireLoading("senses");
  SharedSenses& it = script.game.shared<SharedSenses>();
  Budget& budget = script.vm.budget;
  Table senses(script.vm, "senses");
  senses.method("room", [&it] { return it.room(); });
  senses.method("player", [&it] { return it.player(); });
  senses.method("position", [&it](Entity entity) { return it.position(entity); });
  senses.method("alive", [&it](Entity entity) { return it.alive(entity); });
  senses.method("nearestTarget",
                [&it](Vec2 from, Name faction) { return it.nearestTarget(from, faction); });
  senses.method("wayTo", [&it, &budget](Vec2 from, Vec2 to, float radius) {
    it.chargeWayTo(budget, to);
    return it.wayTo(from, to, radius);
  });
  senses.method("isReachable", [&it](Vec2 spot) { return it.isReachable(spot); });
  senses.method("nearestReachable", [&it, &budget](Vec2 spot) {
    it.chargeSearch(budget);
    return it.nearestReachable(spot);
  });
  senses.method("reserved", [&it] { return it.reserved(); });
  senses.method("suffers",
                [&it](Entity entity, Effect effect) { return it.suffers(entity, effect); });
  senses.method("factor", [&it](Entity entity, Stat stat, std::optional<Blow> blow) {
    return it.factor(entity, stat, sortOf(blow));
  });
  senses.method("value", [&it](Entity entity, Stat stat, float base, std::optional<Blow> blow) {
    return it.value(entity, stat, base, sortOf(blow));
  });
  addPart(script, senses, "fighters", [&it](Table& fighters) {
    fighters.method(
        "within", [&it](Vec2 point, float radius) { return it.fighters().within(point, radius); });
    fighters.method("touching", [&it](Vec2 point, float radius) {
      return it.fighters().touching(point, radius);
    });
    fighters.method("all", [&it] { return it.fighters().all(); });
  });
  addPart(script, senses, "grid", [&it](Table& grid) {
    grid.method("width", [&it] { return it.grid().width(); });
    grid.method("height", [&it] { return it.grid().height(); });
    grid.method("isWall", [&it](Vec2 point) { return it.grid().isWall(point); });
    grid.method("cast", [&it](Vec2 from, Vec2 to) { return it.grid().cast(from, to); });
    grid.method("sees", [&it](Vec2 from, Vec2 to) { return it.grid().sees(from, to); });
    grid.method("fits", [&it](Vec2 from, Vec2 to, float radius) {
      return it.grid().fits(from, to, radius);
    });
  });
  return {};
}

} // namespace

void addSenses(Script& script, Table& kata) {
  kata.function("senses", [&script] { return makeSenses(script); });
  kata.function("covers", covers);
}

} // namespace kata::lua
