// Summon, HealOthers, Ward and Split.

#include "timing.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/spawning.hpp>

#include <algorithm>

namespace kata::behaviours {
namespace {

constexpr std::array<Vec2, 8> summonOffsets{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
const Name markTag = "summoning";

bool isTaken(const Summon& summon, const Actor& it, Vec2 spot) {
  // Neighbouring spots are exactly one apart, and rounding must not bring them nearer.
  constexpr float rounding = 1e-4F;
  const auto crowds = [&](Vec2 at) { return distance(at, spot) < summon.spacing - rounding; };
  const auto isFellowThere = [&](const Neighbour& other) {
    return other.entity != it.entity && other.faction != it.common().hunts &&
           crowds(other.position);
  };
  return !it.senses.isReachable(spot) || std::ranges::any_of(it.senses.reserved(), crowds) ||
         std::ranges::any_of(it.senses.fighters().within(spot, summon.spacing), isFellowThere);
}

/// Nothing at its `most`, too. A large creature summons further out.
std::optional<Vec2> freeOffset(const Summon& summon, const Actor& it,
                               const BehaviourMemory& memory) {
  if (std::ssize(memory.entities) >= summon.most) return std::nullopt;
  const float step = std::max(2 * it.common().radius, 1.0F);
  for (const Vec2 offset : summonOffsets)
    if (!isTaken(summon, it, it.position + offset * step)) return offset * step;
  return std::nullopt;
}

void showSpot(const Summon& summon, Actor& it, Vec2 offset) {
  if (!summon.mark) return it.warn({.x = offset.x, .y = offset.y, .radius = 0.45F});
  it.game.bus.retain(Sprite{.entity = it.entity,
                            .tag = markTag,
                            .image = it.common().image,
                            .animation = summon.mark,
                            .x = offset.x,
                            .y = offset.y,
                            .luminous = true,
                            .layer = Layer::FLOOR});
}

/// Of the others of its faction that it sees, the one with the least share of its health.
Entity mostHurt(const Actor& it, float range) {
  Entity found;
  float least = 1;
  for (const Neighbour& other : it.senses.fighters().within(it.position, range)) {
    const auto* health = it.game.bus.get<UpdateHealth>(other.entity);
    const auto* most = it.game.bus.get<UpdateMaxHealth>(other.entity);
    if (other.entity == it.entity || other.faction != it.common().faction || !health || !most ||
        health->health >= least * most->maxHealth ||
        !it.senses.grid().sees(it.position, other.position))
      continue;
    least = health->health / most->maxHealth;
    found = other.entity;
  }
  return found;
}

constexpr std::size_t mostWarded = 6;
/// The status is renewed at half its length, so it ends soon after its keeper.
constexpr float wardTime = 0.3F;

Name tetherTag(std::size_t index) {
  return "tether." + std::to_string(index);
}

/// Never one of its own kind, so that two keepers cannot protect each other.
std::vector<Neighbour> wardsOf(const Ward& ward, const Actor& it) {
  const auto* own = it.game.bus.get<EntityKind>(it.entity);
  const Name ownKind = own ? own->kind : Name();
  const List<Name> kinds(ward.kinds);
  std::vector<Neighbour> found;
  for (const Neighbour& other : it.senses.fighters().within(it.position, ward.range)) {
    const auto* sort = it.game.bus.get<EntityKind>(other.entity);
    if (sort && sort->kind != ownKind && other.faction == it.common().faction &&
        (kinds.empty() || kinds.contains(sort->kind) || kinds.contains(sort->base)) &&
        found.size() < mostWarded)
      found.push_back(other);
  }
  return found;
}

} // namespace

void Summon::wake(Actor& it, Memory& memory) const {
  memory.cooldown.start(it.now, cooldown);
}

bool Summon::wants(const Actor& it, const Memory& memory, bool doing) const {
  return doing || isReady(it, memory, range);
}

void Summon::start(Actor& it, Memory& memory) const {
  memory.cooldown.start(it.now, cooldown);
  std::erase_if(memory.entities, [&](Entity summoned) { return !it.senses.alive(summoned); });
  if (freeOffset(*this, it, memory)) it.windUp(windup, animation);
}

/// The spot is chosen anew each tick, so that it is free when the creature comes.
Outcome Summon::run(Actor& it, Memory& memory) const {
  std::optional<Vec2> offset = freeOffset(*this, it, memory);
  if (offset && it.windingUp()) {
    showSpot(*this, it, *offset);
    return Outcome::RUNNING;
  }
  for (int i = 0; i < count && offset; ++i, offset = freeOffset(*this, it, memory))
    memory.entities.push_back(it.summon(kind, it.position + *offset));
  return Outcome::DONE;
}

void Summon::stop(Actor& it, Memory&) const {
  it.game.bus.withdraw<Sprite>(it.entity, markTag);
}

bool HealOthers::wants(const Actor& it, const Memory& memory, bool doing) const {
  if (doing) return !memory.entities.empty() && it.senses.alive(memory.entities.front());
  const Ticks interval = std::max<Ticks>(toTicks(it.common().lookInterval), 1);
  return memory.cooldown.done(it.now) && it.now % interval == 0 && mostHurt(it, range);
}

void HealOthers::start(Actor& it, Memory& memory) const {
  memory.entities = {mostHurt(it, range)};
  it.windUp(windup, animation);
}

Outcome HealOthers::run(Actor& it, Memory& memory) const {
  const Entity patient = memory.entities.front();
  const Vec2 line = it.senses.position(patient).value_or(it.position) - it.position;
  it.face(line);
  if (it.windingUp()) {
    it.warn({.form = Form::LANE,
             .angle = angleOf(line),
             .length = length(line),
             .width = 0.15F,
             .fill = color.faded(0.3F),
             .outline = color.faded(0.8F)});
    return Outcome::RUNNING;
  }
  it.game.bus.publish(Heal{patient, amount});
  memory.cooldown.start(it.now, cooldown);
  return Outcome::DONE;
}

bool Ward::wants(const Actor& it, const Memory&, bool) const {
  return !wardsOf(*this, it).empty();
}

Outcome Ward::run(Actor& it, Memory& memory) const {
  const std::vector<Neighbour> wards = wardsOf(*this, it);
  const bool due = memory.cooldown.done(it.now);
  if (due) memory.cooldown.start(it.now, wardTime / 2);
  it.show(animation);
  for (std::size_t i = 0; i < wards.size(); ++i) {
    const Vec2 line = wards[i].position - it.position;
    if (due) it.game.bus.publish(ApplyEffect{wards[i].entity, effect, wardTime, it.entity});
    it.game.bus.retain(Shape{.entity = it.entity,
                             .tag = tetherTag(i),
                             .form = Form::LANE,
                             .y = it.common().radius,
                             .angle = angleOf(line),
                             .length = length(line),
                             .width = 0.08F,
                             .fill = color.faded(0.45F),
                             .pulse = 1.5F,
                             .layer = Layer::AIR});
  }
  for (std::size_t i = wards.size(); i < mostWarded; ++i)
    it.game.bus.withdraw<Shape>(it.entity, tetherTag(i));
  return Outcome::RUNNING;
}

void Ward::stop(Actor& it, Memory&) const {
  for (std::size_t i = 0; i < mostWarded; ++i) it.game.bus.withdraw<Shape>(it.entity, tetherTag(i));
}

void Split::die(Actor& it, Memory&) const {
  for (int i = 0; i < count; ++i)
    it.summon(kind,
              it.position +
                  fromAngle(360.0F * static_cast<float>(i) / static_cast<float>(count)) * distance);
}

} // namespace kata::behaviours
