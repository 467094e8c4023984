#include "shots.hpp"

#include "areas.hpp"
#include "feedback.hpp"

#include <kata/events/flourishes.hpp>
#include <kata/events/physics.hpp>

namespace kata::combat {
namespace {

/// A shot stops this far short of a wall, so that its blast starts on the floor.
constexpr float wallGap = 0.02F;

bool flyable(const LaunchProjectile& shot) {
  constexpr float limit = 1e5F;
  const auto sane = [](float value) { return std::abs(value) <= limit; };
  const auto size = [](float value) { return value >= 0 && std::isfinite(value); };
  return std::ranges::all_of(std::array{shot.x, shot.y, shot.direction.x, shot.direction.y,
                                        shot.speed, shot.radius, shot.knockback},
                             sane) &&
         std::ranges::all_of(std::array{shot.speed, shot.range, shot.seconds, shot.radius,
                                        shot.damage, shot.turnRate, shot.blastRadius},
                             size);
}

void advance(LaunchProjectile& flight, Vec2 step) {
  flight.x += step.x;
  flight.y += step.y;
}

} // namespace

std::optional<float> firstTouch(Vec2 from, Vec2 step, Vec2 centre, float reach) {
  const Vec2 offset = centre - from;
  const float outside = dot(offset, offset) - reach * reach;
  if (outside <= 0) return 0.0F;
  const float closing = dot(offset, step);
  const float discriminant = closing * closing - dot(step, step) * outside;
  if (closing <= 0 || discriminant < 0) return std::nullopt;
  const float along = outside / (closing + std::sqrt(discriminant));
  return along <= 1 ? std::optional(along) : std::nullopt;
}

Shots::Shots(Context& game, const Settings& settings, Senses& senses, const Health& health)
    : bus_(game.bus), settings_(settings), senses_(senses), health_(health) {
  game.memory.transient("shots", shots_);
}

void Shots::launch(LaunchProjectile request) {
  if (shots_.contains(request.entity)) return;
  if (!request.entity) request.entity = bus_.mint();
  if (!bus_.adopt(request.entity, senses_.room())) return;
  if (!flyable(request)) {
    bus_.remove(request.entity);
    return;
  }
  request.direction = normalized(request.direction, {1, 0});
  if (!request.look.image)
    request.look = {settings_.image, settings_.shots.animation, settings_.shots.impact,
                    request.look.glow};
  shots_.emplace(request.entity, Shot{request});

  bus_.retain(Projectile{request.entity, request.source, request.faction, request.radius});
  place(request);
  show(request);
  if (request.look.glow.a > 0)
    bus_.retain(Light{.entity = request.entity,
                      .radius = settings_.shots.glowRadius,
                      .color = request.look.glow});
}

void Shots::tick() {
  for (auto shot = shots_.begin(); shot != shots_.end();)
    shot = fly(shot->second) ? std::next(shot) : shots_.erase(shot);
}

void Shots::removeAll() {
  for (const auto& [entity, shot] : shots_) bus_.remove(entity);
  shots_.clear();
}

bool Shots::fly(Shot& shot) {
  LaunchProjectile& flight = shot.flight;
  steer(flight);
  float travel = std::min(flight.speed * tickSeconds, flight.range);
  const auto wall = senses_.grid().cast(xy(flight), xy(flight) + flight.direction * travel);
  if (wall) travel = travel * *wall - wallGap;

  const Vec2 step = flight.direction * travel;
  const std::vector<Touch> touched = touches(flight, step);
  if (!flight.piercing && !touched.empty()) {
    advance(flight, step * touched.front().along);
    end(flight, touched.front().entity);
    return false;
  }
  pierce(shot, touched);
  advance(flight, step);
  flight.range -= travel;
  ++shot.age;

  constexpr float rounding = 1e-4F;
  const bool spent = !wall && flight.range < rounding;
  if (spent) bus_.publish(ProjectileRangeReached{flight.entity});
  if (wall || spent || (flight.seconds > 0 && shot.age >= toTicks(flight.seconds))) {
    end(flight, {});
    return false;
  }
  place(flight);
  if (flight.homing) show(flight);
  return true;
}

void Shots::steer(LaunchProjectile& flight) const {
  if (!flight.homing || !health_.alive(flight.homing)) return;
  const auto target = senses_.position(flight.homing);
  if (!target) return;
  const float heading = angleOf(flight.direction);
  const Vec2 wanted = normalized(*target - xy(flight), flight.direction);
  const float most = flight.turnRate > 0 ? flight.turnRate * tickSeconds : 180;
  const float turn = std::remainder(angleOf(wanted) - heading, 360.0F);
  flight.direction = fromAngle(heading + std::clamp(turn, -most, most));
}

std::vector<Shots::Touch> Shots::touches(const LaunchProjectile& flight, Vec2 step) {
  const Vec2 from = xy(flight);
  std::vector<Touch> touched;
  for (const Neighbour& fighter :
       senses_.opponentsOf(flight.faction)
           .touching(from + step / 2, length(step) / 2 + flight.radius)) {
    if (fighter.entity == flight.source || !health_.vulnerable(fighter.entity)) continue;
    if (const auto along = firstTouch(from, step, fighter.position, fighter.radius + flight.radius))
      touched.push_back({*along, fighter.entity});
  }
  std::ranges::stable_sort(touched, {}, &Touch::along);
  return touched;
}

void Shots::pierce(Shot& shot, const std::vector<Touch>& touched) {
  std::vector<Entity> touching;
  for (const Touch& touch : touched) {
    const Entity whole = wholeOf(bus_, touch.entity);
    if (List<Entity>(touching).contains(whole)) continue;
    if (!List<Entity>(shot.touching).contains(whole)) hurt(shot.flight, touch.entity);
    touching.push_back(whole);
  }
  shot.touching = std::move(touching);
}

void Shots::hurt(const LaunchProjectile& flight, Entity target) {
  bus_.publish(DealDamage{target, flight.damage, flight.source, flight.direction * flight.knockback,
                          flight.effect, flight.interrupts});
}

void Shots::end(const LaunchProjectile& flight, Entity target) {
  bus_.publish(ProjectileHit{flight.entity, target, flight.x, flight.y});
  if (flight.blastRadius > 0) {
    playSound(bus_, settings_.shots.blastSound, flight.entity);
    // However small the blast, it takes in whoever set it off.
    hitArea(bus_, senses_,
            {.source = flight.source,
             .faction = flight.faction,
             .x = flight.x,
             .y = flight.y,
             .radius = std::max(flight.blastRadius, flight.radius + wallGap),
             .angle = angleOf(flight.direction),
             .amount = flight.damage,
             .knockback = flight.knockback,
             .effect = flight.effect,
             .interrupts = flight.interrupts});
  } else if (target) {
    hurt(flight, target);
  } else {
    playSound(bus_, settings_.shots.missSound, flight.entity);
  }
  if (flight.look.impact)
    bus_.publish(PlayAnimation{.image = flight.look.image,
                               .animation = flight.look.impact,
                               .x = flight.x,
                               .y = flight.y,
                               .seconds = settings_.shots.impactTime,
                               .lift = settings_.shots.lift,
                               .angle = angleOf(flight.direction)});
  bus_.remove(flight.entity);
}

void Shots::place(const LaunchProjectile& flight) {
  bus_.retain(Position{flight.entity, flight.x, flight.y, flight.direction * flight.speed});
}

void Shots::show(const LaunchProjectile& flight) {
  bus_.retain(Sprite{.entity = flight.entity,
                     .image = flight.look.image,
                     .animation = flight.look.animation,
                     .lift = settings_.shots.lift,
                     .angle = angleOf(flight.direction),
                     .shadow = settings_.shots.shadow,
                     .luminous = true,
                     .layer = Layer::AIR});
}

} // namespace kata::combat
