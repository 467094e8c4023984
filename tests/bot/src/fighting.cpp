#include "fighting.hpp"

#include <kata/events/combat.hpp>

namespace kata::bot {
namespace {

constexpr float loyalty = 1; // to the enemy in hand, in tiles
constexpr float closeQuarters = 0.85F;
constexpr float eagerness = 0.6F; // one who only taps begins this far out of reach
constexpr float braveness = 0.1F; // the extra risk that an attack is worth, in blows
constexpr float patience = 8;     // seconds without a blow that wounds
constexpr float fleeing = 1.5F;   // tiles a second

bool reaches(const Attack& attack, const View& view, const Target& target) {
  return distance(view.hero.at, target.at) - target.radius <= attack.reach &&
         (target.boss || !attack.boss) &&
         (attack.crowd <= 1 || view.enemiesWithin(attack.reach) >= attack.crowd) &&
         view.grid.sees(view.hero.at, target.at);
}

} // namespace

Fighting::Fighting(Context& game, Keys& keys, const Dangers& dangers, const Settings& settings)
    : keys_(keys), dangers_(dangers), settings_(settings) {
  game.memory.transient("stance", stance_);
  game.bus.on<DamageTaken>([this](const DamageTaken& e) {
    if (e.weapon && e.lost > 0) stance_.struckAt = stance_.foughtAt;
  });
}

bool Fighting::fight(const View& view, Ticks now) {
  if (now - std::exchange(stance_.foughtAt, now) > ticksPerSecond) stance_.struckAt = now;
  return settings_.style == Style::DODGE ? engage(view, pick(view), now) : tap(view, now);
}

bool Fighting::tap(const View& view, Ticks now) {
  const Target& nearest = *std::ranges::min_element(
      view.enemies, {}, [&](const Target& enemy) { return distance(view.hero.at, enemy.at); });
  const Attack& attack = settings_.repertoire().back();
  const Vec2 line = nearest.at - view.hero.at;
  const bool inReach = reaches(attack, view, nearest);
  std::optional<Vec2> step = nearest.at;
  if (settings_.style == Style::STAND) {
    keys_.steer({});
    keys_.aim(line);
  } else {
    if (!inReach) step = nextStep(view, {nearest.at, nearest.radius + closeQuarters, true});
    keys_.steer(step.value_or(nearest.at) - view.hero.at);
  }
  if (length(line) - nearest.radius < attack.reach + eagerness && !stance_.swing.running(now) &&
      view.grid.sees(view.hero.at, nearest.at)) {
    keys_.press(attack.weapon);
    keys_.press(attack.key);
    stance_.swing.start(now, attack.seconds / 2);
  }
  return step.has_value();
}

const Target& Fighting::pick(const View& view) {
  const auto remoteness = [&](const Target& enemy) {
    const auto grudge = settings_.grudges.find(enemy.kind);
    return distance(view.hero.at, enemy.at) - (enemy.entity == stance_.target ? loyalty : 0) -
           (grudge == settings_.grudges.end() ? 0 : grudge->second);
  };
  const Target& chosen = *std::ranges::min_element(view.enemies, {}, remoteness);
  stance_.target = chosen.entity;
  return chosen;
}

bool Fighting::engage(const View& view, const Target& target, Ticks now) {
  // Keeping its distance round a corner, or walking after one who flees, can go on for ever.
  const bool restless = now - stance_.struckAt > toTicks(patience);
  const float reach = settings_.weapon && !restless ? settings_.repertoire().back().reach : 0;
  const float near = std::max(closeQuarters, 0.75F * reach);
  auto step = nextStep(view, {target.at, target.radius + near, true});
  // A head on a broad body cannot be come so near.
  if (!step) step = nextStep(view, {target.at, target.radius + 1.5F * near, true});
  if (distance(view.hero.at, target.at) - target.radius < reach / 2 && near > closeQuarters &&
      !view.enemies.empty())
    step = view.hero.at + normalized(view.hero.at - target.at);
  Move move = plan(view, step.value_or(target.at), now);
  if (step && !view.enemies.empty() && now - stance_.struckAt > toTicks(2 * patience))
    move = {normalized(*step - view.hero.at), false, 1};
  if (strike(view, target, move, now)) return true;
  for (const auto* others : {&view.enemies, &view.breakables})
    for (const Target& other : *others)
      if (distance(view.hero.at, other.at) - other.radius < closeQuarters &&
          strike(view, other, move, now))
        return true;
  const auto isFirm = [&](float ahead) {
    return !view.isHole(tileAt(view.hero.at + move.way * ahead));
  };
  if (restless && view.canDash && move.risk == 0 && move.way != Vec2{} && !view.enemies.empty() &&
      distance(view.hero.at, target.at) > 2 &&
      std::ranges::all_of(std::array{1.8F, 2.3F, 2.8F}, isFirm))
    move.dash = true;
  make(move);
  return step.has_value();
}

bool Fighting::walk(const View& view, const Goal& goal, Ticks now) {
  const auto step = nextStep(view, goal);
  if (step)
    make(heedless_ ? Move{normalized(*step - view.hero.at, {1, 0})} : plan(view, *step, now));
  return step.has_value();
}

Move Fighting::plan(const View& view, Vec2 toward, Ticks now) const {
  return chooseMove(view, dangers_, settings_.footwork, toward,
                    {stance_.swing.secondsLeft(now), stance_.mobility}, true);
}

void Fighting::make(const Move& move) {
  keys_.steer(move.way);
  if (!move.dash) return;
  keys_.press("dash");
  stance_.swing.cancel();
}

bool Fighting::strike(const View& view, const Target& target, const Move& otherwise, Ticks now) {
  if (stance_.swing.running(now) || otherwise.dash) return false;
  const Vec2 aim = normalized(target.at - view.hero.at, {1, 0});
  const bool closing = dot(otherwise.way, aim) > -0.3F && otherwise.way != Vec2{} &&
                       dot(target.velocity, aim) < fleeing;
  for (const Attack& attack : settings_.repertoire()) {
    if ((attack.ranged && closing) || !reaches(attack, view, target)) continue;
    // Turning to face it takes a step that way.
    View turned = view;
    turned.hero.at += aim * (settings_.footwork.speed * attack.mobility * Course::interval);
    const Move after = chooseMove(turned, dangers_, settings_.footwork, view.hero.at,
                                  {attack.seconds, attack.mobility}, false);
    if (after.risk > otherwise.risk + braveness) continue;
    keys_.steer(aim);
    keys_.press(attack.weapon);
    keys_.press(attack.key);
    stance_.swing.start(now, attack.seconds);
    stance_.mobility = attack.mobility;
    return true;
  }
  return false;
}

} // namespace kata::bot
