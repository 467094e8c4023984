#include "dangers.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/events/spawning.hpp>

namespace kata::bot {
namespace {

constexpr Ticks never = std::numeric_limits<std::int32_t>::max();
constexpr float shotRadius = 0.2F;
/// A mark that goes earlier than this before it is full was a blow broken off.
constexpr Ticks brokenOff = 4;

/// How far the point is outside the shape; negative inside.
float clearance(const Shape& shape, Vec2 point) {
  const Vec2 offset = point - xy(shape);
  const float outside = length(offset) - (shape.form == Form::LANE ? shape.length : shape.radius);
  if (outside > 2 || (shape.form == Form::CIRCLE && shape.arc >= 360)) return outside;
  const Vec2 ahead = fromAngle(shape.angle);
  const float along = dot(offset, ahead);
  const float aside = std::abs(dot(offset, {-ahead.y, ahead.x}));
  if (shape.form == Form::LANE)
    return std::max({-along, along - shape.length, aside - shape.width / 2});
  const Vec2 edge = fromAngle(shape.arc / 2);
  return std::max(outside, aside * edge.x - along * edge.y);
}

/// 1 for a hit, falling to 0 at the margin. Deep in is a little worse, so that a hero who cannot
/// get out in time still heads out.
float exposure(float clear, float margin) {
  return clear > 0 ? std::max(0.6F * (1 - clear / margin), 0.0F) : 1 - clear / 10;
}

float timeOf(std::size_t step) {
  return static_cast<float>(step + 1) * Course::interval;
}

} // namespace

Dangers::Dangers(Context& game, const Senses& senses, const Settings& settings)
    : game_(game), senses_(senses), settings_(settings) {
  game.bus.reads<Shape, Projectile>();
  game.bus.on<RoomEntered>([this](const RoomEntered&) { marks_.clear(); });
  game.memory.transient("watchedAt", now_);
  game.memory.transient("marks", marks_);
  game.memory.transient("shots", shots_);
}

void Dangers::watch(Ticks now) {
  now_ = now;
  watchMarks();
  watchShots();
}

Ticks Dangers::whenNoticed() {
  return game_.random.chance(settings_.lapses) ? never : now_ + toTicks(settings_.reactionTime);
}

float Dangers::afterglowOf(Entity owner) const {
  const FootworkSettings& feet = settings_.footwork;
  const auto* kind = game_.bus.get<EntityKind>(owner);
  const auto lasting = feet.lasting.find(kind ? kind->kind : Name());
  return lasting == feet.lasting.end() ? feet.afterglow : lasting->second;
}

void Dangers::watchMarks() {
  for (Shape shape : game_.bus.all<Shape>()) {
    if (shape.entity == senses_.player() || shape.layer != Layer::FLOOR) continue;
    const Vec2 at = xy(shape) + senses_.position(shape.entity).value_or(Vec2{});
    shape.x = at.x;
    shape.y = at.y;
    const auto known = std::ranges::find_if(marks_, [&](const Mark& mark) {
      return mark.shape.entity == shape.entity && mark.shape.tag == shape.tag &&
             mark.lastSeen == now_ - 1 && mark.shape.progress <= shape.progress;
    });
    if (known == marks_.end()) {
      marks_.push_back({shape, whenNoticed(), now_, afterglowOf(shape.entity)});
      continue;
    }
    if (const float gain = shape.progress - known->shape.progress; gain > 0)
      known->fullAt = now_ + std::lround((1 - shape.progress) / gain);
    else if (known->fullAt)
      ++*known->fullAt;
    known->shape = shape;
    known->lastSeen = now_;
  }
  std::erase_if(marks_, [&](const Mark& mark) {
    if (mark.lastSeen == now_) return false;
    if (!mark.fullAt || *mark.fullAt > mark.lastSeen + brokenOff) return true;
    const Vec2 end = xy(mark.shape) + fromAngle(mark.shape.angle) * mark.shape.length;
    return toSeconds(now_ - *mark.fullAt) > lingering(mark, end);
  });
}

void Dangers::watchShots() {
  const Bus& bus = game_.bus;
  std::erase_if(shots_, [&](const auto& entry) { return !bus.get<Projectile>(entry.first); });
  const auto* hero = bus.get<Fighter>(senses_.player());
  for (const Projectile& projectile : bus.all<Projectile>()) {
    const auto* position = bus.get<Position>(projectile.entity);
    if (!position || (hero && projectile.faction == hero->faction)) continue;
    const auto [entry, fresh] = shots_.try_emplace(projectile.entity);
    Shot& shot = entry->second;
    if (fresh) shot = {.velocity = position->velocity, .firedAt = now_, .noticedAt = whenNoticed()};
    shot.turns = shot.turns || distance(shot.velocity, position->velocity) > 0.01F;
    shot.at = xy(*position);
    shot.velocity = position->velocity;
  }
}

bool Dangers::any() const {
  return !marks_.empty() || !shots_.empty();
}

float Dangers::along(const Course& course, const View& view) const {
  float sum = 0;
  for (const Mark& mark : marks_)
    if (mark.noticedAt <= now_) sum += riskOf(mark, course);
  for (const auto& [entity, shot] : shots_)
    if (shot.noticedAt <= now_) sum += riskOf(shot, course, view);
  for (std::size_t step = 0; step < course.points.size() && !view.holes.empty(); ++step)
    if (timeOf(step) > course.safeFor && view.isHole(tileAt(course.points[step]))) return sum + 1;
  return sum;
}

/// For how long after a mark has filled its blow can still fall on that point.
float Dangers::lingering(const Mark& mark, Vec2 at) const {
  const float run = mark.shape.form == Form::LANE ? distance(xy(mark.shape), at) : 0;
  return mark.afterglow + run / settings_.footwork.chargeSpeed;
}

float Dangers::riskOf(const Mark& mark, const Course& course) const {
  const FootworkSettings& feet = settings_.footwork;
  const float full = toSeconds(mark.fullAt.value_or(now_) - now_);
  float worst = 0;
  float sum = 0;
  for (std::size_t step = 0; step < course.points.size(); ++step) {
    const Vec2 at = course.points[step];
    const float time = timeOf(step);
    const bool falling = time >= full - Course::interval && time <= full + lingering(mark, at);
    if (time <= course.safeFor || (mark.fullAt && !falling)) continue;
    const float risk = exposure(clearance(mark.shape, at), feet.margin);
    worst = std::max(worst, risk);
    sum += risk;
  }
  const float mean = sum / static_cast<float>(course.points.size());
  return mark.fullAt ? worst + mean : mean * feet.cloudCost;
}

float Dangers::riskOf(Shot shot, const Course& course, const View& view) const {
  const FootworkSettings& feet = settings_.footwork;
  const float life = feet.homingTime - toSeconds(now_ - shot.firedAt);
  const float speed = length(shot.velocity);
  float nearest = feet.margin;
  for (std::size_t step = 0; step < course.points.size(); ++step) {
    const Vec2 hero = course.points[step];
    if (shot.turns) shot.velocity = normalized(hero - shot.at) * speed;
    shot.at += shot.velocity * Course::interval;
    if (view.grid.isWall(shot.at) || (shot.turns && timeOf(step) > life)) break;
    if (timeOf(step) > course.safeFor)
      nearest = std::min(nearest, distance(shot.at, hero) - view.hero.radius - shotRadius);
  }
  return exposure(nearest, feet.margin);
}

} // namespace kata::bot
