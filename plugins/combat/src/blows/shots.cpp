#include "blows/shots.hpp"

#include "blows/feedback.hpp"
#include "blows/volleys.hpp"

#include <kata/detail/prefetch.hpp>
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
                                        shot.speed, shot.radius, shot.knockback, shot.spread,
                                        shot.height},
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

Shots::Shots(Context& game, const Settings& settings, Senses& senses, const Health& health,
             Areas& areas)
    : bus_(game.bus), settings_(settings), senses_(senses), health_(health), areas_(areas) {
  game.memory.transient("shots", shots_);
}

void Shots::launch(const LaunchProjectile& request) {
  if (shots_.contains(request.entity) || (request.entity && !bus_.exists(request.entity))) return;
  if (!flyable(request) || shots_.size() >= mostInFlight) return bus_.remove(request.entity);
  for (const LaunchProjectile& shot : volleyOf(request, senses_, settings_.shots.fanStep))
    if (shots_.size() < mostInFlight) launchOne(shot);
}

void Shots::launchOne(LaunchProjectile request) {
  if (!request.entity) request.entity = bus_.mint();
  if (!bus_.adopt(request.entity, senses_.room())) return;
  if (!request.look.image)
    request.look = {settings_.image, settings_.shots.animation, settings_.shots.impact,
                    request.look.glow};
  Shot& shot = shots_[request.entity];
  shot = {.flight = request,
          .wholeRange = request.range,
          .landing = request.height > 0 ? bus_.mint(request.entity) : Entity{}};
  const std::pair entry(request.entity, &shot);
  inOrder_.insert(std::ranges::lower_bound(inOrder_, entry), entry);

  bus_.retain(Projectile{request.entity, request.source, request.faction, request.radius});
  place(request);
  show(request);
  if (request.look.glow.a > 0)
    bus_.retain(Light{.entity = request.entity,
                      .radius = settings_.shots.glowRadius,
                      .color = request.look.glow});
}

void Shots::tick() {
  if (inOrder_.size() < shots_.size()) {
    inOrder_.clear();
    for (auto& [entity, shot] : shots_) inOrder_.emplace_back(entity, &shot);
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < inOrder_.size(); ++i) {
    if (i + 3 < inOrder_.size()) detail::prefetch(*inOrder_[i + 3].second);
    if (Shot& shot = *inOrder_[i].second; shot.landing ? soar(shot) : fly(shot))
      inOrder_[kept++] = inOrder_[i];
    else
      shots_.erase(inOrder_[i].first);
  }
  inOrder_.resize(kept);
}

void Shots::forget(Entity entity) {
  if (shots_.erase(entity) != 0) inOrder_.clear();
}

void Shots::removeAll() {
  for (const auto& [entity, shot] : shots_) bus_.remove(entity);
  shots_.clear();
  inOrder_.clear();
}

bool Shots::fly(Shot& shot) {
  LaunchProjectile& flight = shot.flight;
  steer(flight);
  float travel = std::min(flight.speed * tickSeconds, flight.range);
  const auto wall = senses_.grid().cast(xy(flight), xy(flight) + flight.direction * travel);
  if (wall) travel = travel * *wall - wallGap;

  const Vec2 step = flight.direction * travel;
  const std::vector<Touch> touched = touches(flight, step);
  const Touch* last = pierce(shot, touched);
  strikeThings(shot, last ? step * last->along : step);
  if (last) {
    advance(flight, step * last->along);
    end(flight, last->entity);
    return false;
  }
  advance(flight, step);
  flight.range -= travel;
  ++shot.age;
  const bool bounces = wall && flight.bounces > 0;
  if (bounces) bounce(flight);

  constexpr float rounding = 1e-4F;
  const bool spent = !wall && flight.range < rounding;
  if (spent) bus_.publish(ProjectileRangeReached{flight.entity});
  if ((wall && !bounces) || spent || (flight.seconds > 0 && shot.age >= toTicks(flight.seconds))) {
    end(flight, {});
    return false;
  }
  place(flight);
  if (flight.homing || bounces) show(flight);
  return true;
}

bool Shots::soar(Shot& shot) {
  LaunchProjectile& flight = shot.flight;
  const float travel = std::min(flight.speed * tickSeconds, flight.range);
  advance(flight, flight.direction * travel);
  flight.range -= travel;
  if (flight.range <= 0 || travel <= 0) {
    bus_.publish(ProjectileRangeReached{flight.entity});
    end(flight, {});
    return false;
  }
  const float progress = 1 - flight.range / shot.wholeRange;
  const Vec2 spot = xy(flight) + flight.direction * flight.range;
  const auto* player = bus_.get<Fighter>(senses_.player());
  const bool friendly = player && player->faction == flight.faction;
  const Color color =
      friendly ? settings_.shots.friendlyLandingColor : settings_.shots.landingColor;
  place(flight);
  show(flight, 4 * flight.height * progress * (1 - progress));
  bus_.retain(Shape{.entity = shot.landing,
                    .x = spot.x,
                    .y = spot.y,
                    .radius = std::max(flight.blastRadius, flight.radius),
                    .fill = color.faded(0.22F),
                    .outline = color.faded(0.8F),
                    .progress = progress});
  return true;
}

/// It has stopped just short of the wall. At a corner it goes back the way that it came.
void Shots::bounce(LaunchProjectile& flight) const {
  const Grid grid = senses_.grid();
  const Vec2 probe{std::copysign(2 * wallGap, flight.direction.x),
                   std::copysign(2 * wallGap, flight.direction.y)};
  const bool side = grid.isWall(xy(flight) + Vec2{probe.x, 0});
  const bool ahead = grid.isWall(xy(flight) + Vec2{0, probe.y});
  if (side || !ahead) flight.direction.x = -flight.direction.x;
  if (ahead || !side) flight.direction.y = -flight.direction.y;
  --flight.bounces;
}

/// It flies on, so that an urn never shields an enemy.
void Shots::strikeThings(Shot& shot, Vec2 step) {
  const LaunchProjectile& flight = shot.flight;
  for (const Neighbour& thing : areas_.things()) {
    if ((thing.faction && thing.faction != flight.faction) ||
        !firstTouch(xy(flight), step, thing.position, thing.radius + flight.radius) ||
        List<Entity>(shot.struck).contains(thing.entity) ||
        !senses_.grid().sees(xy(flight), thing.position))
      continue;
    shot.struck.push_back(thing.entity);
    bus_.publish(ThingStruck{thing.entity, flight.source, flight.damage, flight.damageType,
                             flight.via, flight.weapon});
  }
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
    if (fighter.entity == flight.source || fighter.entity == flight.except ||
        !health_.vulnerable(fighter.entity))
      continue;
    if (const auto along = firstTouch(from, step, fighter.position, fighter.radius + flight.radius))
      touched.push_back({*along, fighter.entity});
  }
  std::ranges::stable_sort(touched, {}, &Touch::along);
  return touched;
}

const Shots::Touch* Shots::pierce(Shot& shot, const std::vector<Touch>& touched) {
  std::vector<Entity> touching;
  for (const Touch& touch : touched) {
    const Entity whole = wholeOf(bus_, touch.entity);
    if (List<Entity>(touching).contains(whole)) continue;
    if (!List<Entity>(shot.touching).contains(whole)) {
      if (!shot.flight.piercing && shot.flight.pierces-- <= 0) return &touch;
      hurt(shot.flight, touch.entity);
    }
    touching.push_back(whole);
  }
  shot.touching = std::move(touching);
  return nullptr;
}

void Shots::hurt(const LaunchProjectile& flight, Entity target) {
  areas_.deal({target, flight.damage, flight.source, flight.direction * flight.knockback,
               flight.effect, flight.interrupts, flight.damageType, flight.via, flight.weapon});
}

void Shots::end(const LaunchProjectile& flight, Entity target) {
  bus_.publish(ProjectileHit{flight.entity, target, flight.x, flight.y});
  if (flight.blastRadius > 0) {
    playSound(bus_, settings_.shots.blastSound, flight.entity);
    // However small the blast, it takes in whoever set it off.
    areas_.hit(
        {.source = flight.source,
         .faction = flight.faction,
         .x = flight.x,
         .y = flight.y,
         .radius = std::max(flight.blastRadius, flight.radius + wallGap),
         .angle = angleOf(flight.direction),
         .amount = flight.damage,
         .knockback = flight.knockback,
         .effect = flight.effect,
         .interrupts = flight.interrupts,
         .byCentre = flight.height > 0, // whoever seems to stand outside its mark is outside it
         .damageType = flight.damageType,
         .via = flight.via,
         .weapon = flight.weapon,
         .except = flight.except});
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

void Shots::show(const LaunchProjectile& flight, float height) {
  bus_.retain(Sprite{.entity = flight.entity,
                     .image = flight.look.image,
                     .animation = flight.look.animation,
                     .lift = settings_.shots.lift + height,
                     .angle = angleOf(flight.direction),
                     .shadow = settings_.shots.shadow,
                     .luminous = true,
                     .layer = Layer::AIR});
}

} // namespace kata::combat
