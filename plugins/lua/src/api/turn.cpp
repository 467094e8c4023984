#include "api/turn.hpp"

#include "api/senses.hpp"
#include "values/documents.hpp"

#include <fmt/format.h>

namespace kata::lua {

BehaviourMemory& KindMemory::of(Name task) {
  const auto found = std::ranges::find(used, task, &UsedBehaviour::task);
  return (found == used.end() ? used.emplace_back(UsedBehaviour{task}) : *found).memory;
}

TurnTable::TurnTable(Script& script, std::function<void(Entity)> pushMemory)
    : vm_(script.vm), pushMemory_(std::move(pushMemory)) {
  Table it(vm_, "it");
  addMethods(it);
  table_ = &script.make<Ref>(vm_, -1);
  Table meta(vm_, "it");
  vm_.pushFunction([this] {
    return lua_type(vm_.state(), 2) == LUA_TSTRING ? pushProperty(textAt(vm_.state(), 2)) : 0;
  });
  meta.adopt("__index");
  meta.function("__newindex", [](Any, const std::string& key) {
    throw Mistake(fmt::format("it.{} cannot be set", key),
                  "keep what a creature remembers in it.memory");
  });
  meta.constant("__metatable", false);
  lua_setmetatable(vm_.state(), -2);
  lua_pop(vm_.state(), 1);
}

KindTurn& TurnTable::turn() const {
  if (!turn_) throw Mistake("`it` is used outside a creature's turn", "keep it.entity instead");
  return *turn_;
}

int TurnTable::pushProperty(std::string_view key) {
  const KindTurn& it = turn();
  if (key == "settings")
    it.settings.table->push();
  else if (key == "memory")
    pushMemory_(it.entity);
  else if (key == "now")
    push(vm_, it.now);
  else if (key == "entity")
    push(vm_, it.entity);
  else if (key == "position")
    push(vm_, it.position);
  else if (key == "target")
    push(vm_, it.target.entity ? std::optional(it.target) : std::nullopt, "it.target");
  else {
    std::vector<std::string> known{"entity", "memory", "now", "position", "settings", "target"};
    table_->push();
    for (lua_pushnil(vm_.state()); lua_next(vm_.state(), -2) != 0; lua_pop(vm_.state(), 1))
      if (lua_type(vm_.state(), -2) == LUA_TSTRING) known.emplace_back(textAt(vm_.state(), -2));
    std::ranges::sort(known);
    throw Mistake(fmt::format("`it` has no '{}'", key.substr(0, 100)),
                  suggest(key.substr(0, 100), known));
  }
  return 1;
}

void TurnTable::addMethods(Table& it) {
  SharedSenses& senses = vm_.game.shared<SharedSenses>();
  it.method("distanceToTarget", [this] { return turn().distanceToTarget(); });
  it.method("directionToTarget", [this] { return turn().directionToTarget(); });
  it.method("seesTarget", [this] { return turn().seesTarget(); });
  it.method("seesTargetNow", [this] { return turn().seesTargetNow(); });
  it.method("doing", [this](Name task) { return turn().doing(task); });
  it.method("move", [this](Vec2 velocity) { turn().move(velocity); });
  it.method("walkTo", [this, &senses](Vec2 point, std::optional<float> speed) {
    senses.chargeWayTo(vm_.budget, point);
    turn().walkTo(point, speed.value_or(turn().settings.speed));
  });
  it.method("face", [this](Vec2 direction) { turn().face(direction); });
  it.method("show", [this](Name animation) { turn().show(animation); });
  it.method("hide", [this] { turn().hide(); });
  it.method("play", [this](Name animation, float seconds) { turn().play(animation, seconds); });
  it.method("windUp", [this](float seconds, std::optional<Name> animation) {
    turn().windUp(seconds, animation.value_or(behaviours::windupAnimation));
  });
  it.method("windingUp", [this] { return turn().windingUp(); });
  it.method("warn", [this](const Shape& shape) { turn().warn(shape); });
  it.method("hit", [this](float damage, std::optional<float> knockback) {
    turn().hit(damage, knockback.value_or(0));
  });
  it.method("shoot", [this](const LaunchProjectile& shot) {
    vm_.budget.charge(Budget::search);
    return turn().shoot(shot);
  });
  it.method("summon", [this, &senses](Name kind, Vec2 at) {
    senses.chargeSearch(vm_.budget);
    if (summoned_.insert(kind).second && vm_.mayLog())
      vm_.game.problems.mention("kinds", kind.text(), nodeAt(vm_, vm_.place()), KATA_ERROR);
    return turn().summon(kind, at);
  });
}

} // namespace kata::lua
