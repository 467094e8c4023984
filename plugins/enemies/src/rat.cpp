// The Rat works out where the player is, then charges in a straight line at that spot. If it
// reaches the player it bites and rests. A miss leaves it stunned, and then it charges again.

#include "rat.hpp"

#include <utility>

namespace kata::enemies {
namespace {

using Rat = Turn<RatMemory, RatSettings>;

const Name stunned = "stunned";

struct LieStunned {
  static inline const Name name = "lieStunned";
  static int priority(const Rat& rat) { return rat.memory.stunned.running(rat.now) ? 2 : notNow; }
  static void run(Rat& rat) { rat.show(stunned); }
};

struct Charge {
  static inline const Name name = "charge";
  static int priority(const Rat& rat) { return rat.memory.resting.done(rat.now) ? 1 : notNow; }

  static void start(Rat& rat) {
    rat.memory.spot = rat.target.position;
    rat.memory.toGo.reset();
    rat.memory.aimedFrom.reset();
    rat.windUp(rat.settings.windup);
    aim(rat);
  }

  static Outcome run(Rat& rat) {
    if (rat.windingUp()) return aim(rat);
    if (reachesTarget(rat)) return bite(rat);
    if (toGo(rat) <= 0 || wasStopped(rat)) return miss(rat);
    return dash(rat);
  }

private:
  /// The spot is fixed, but a blow can still move the Rat, and the warning must stay true.
  static Outcome aim(Rat& rat) {
    if (std::exchange(rat.memory.aimedFrom, rat.position) == rat.position) return Outcome::RUNNING;
    const Vec2 line = rat.memory.spot - rat.position;
    const float untilWall = rat.senses.grid().cast(rat.position, rat.memory.spot).value_or(1);
    rat.memory.heading = normalized(line, {1, 0});
    rat.warn({.form = Form::LANE,
              .angle = angleOf(line),
              .length = length(line) * untilWall,
              .width = 2 * (rat.settings.radius + rat.settings.reach)});
    return Outcome::RUNNING;
  }

  static Outcome dash(Rat& rat) {
    rat.memory.toGo = toGo(rat);
    rat.move(rat.memory.heading * rat.settings.speed);
    rat.show(name);
    return Outcome::RUNNING;
  }

  static Outcome bite(Rat& rat) {
    rat.hit(rat.settings.damage, rat.settings.knockback);
    rat.play("attack", rat.settings.biteTime);
    rat.memory.resting.start(rat.now, rat.settings.restTime);
    return Outcome::DONE;
  }

  static Outcome miss(Rat& rat) {
    rat.memory.stunned.start(rat.now, rat.settings.stunTime);
    rat.show(stunned);
    return Outcome::DONE;
  }

  static bool reachesTarget(const Rat& rat) {
    const float gap = rat.distanceToTarget() - rat.settings.radius - rat.target.radius;
    return gap <= rat.settings.reach && rat.seesTarget();
  }

  static float toGo(const Rat& rat) {
    return dot(rat.memory.spot - rat.position, rat.memory.heading);
  }

  /// By a wall or a body. Being slowed is not being stopped.
  static bool wasStopped(const Rat& rat) {
    const float speed = rat.settings.speed * rat.senses.factor(rat.entity, Stat::MOVE_SPEED);
    const float leastGain = speed * tickSeconds * rat.settings.stallShare;
    return rat.memory.toGo && *rat.memory.toGo - toGo(rat) <= leastGain;
  }
};

} // namespace

Rats::Rats(Context& game, Senses& senses, const RatSettings& settings)
    : species_(game, senses, "rat", settings, Tasks<Rat>::of<LieStunned, Charge>()) {
  // A pack that woke as one would charge as one.
  species_.onSpawn = [](Rat& rat, const SpawnEntity&) {
    rat.memory.resting.start(rat.now, rat.settings.wakeTime * rat.game.random.range(0.5F, 1));
  };
}

} // namespace kata::enemies
