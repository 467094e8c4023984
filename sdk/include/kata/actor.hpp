#pragma once

#include <kata/creature_settings.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/senses.hpp>

namespace kata {

namespace detail {
/// What a creature has made out, which holds until a time or until either end changes tile.
struct Glance {
  Tile from;
  Tile to;
  Ticks until = 0;
  bool clear = false;       ///< it sees the target, or the way is straight
  std::optional<Vec2> stop; ///< of a way that is not
};
KATA_STRUCT(Glance, (from, to, until, clear, stop));

/// What the SDK remembers about each creature.
struct Creature {
  Ticks age = 0;
  Name task;
  Timer windup;
  Timer helpless; // rising, staggered or dying
  bool dead = false;
  bool facingLeft = false;
  Name animation;
  float animationSeconds = 0;
  Timer playing;
  int take = 0;
  std::optional<Shape> warning;
  Name looping;
  Glance sight;
  Glance way;
  bool hidden = false;
  int phase = 0; ///< how many it has entered

  // The rest only saves work, so it is not described.
  struct Pose {
    Name animation;
    float seconds = 0;
    int take = 0;
    bool flip = false;
    bool dead = false;
    int phase = 0;
    bool operator==(const Pose&) const = default;
  };
  std::optional<Pose> retainedPose;
  std::optional<Vec2> retainedVelocity;
  Tile obstacle;
};
KATA_STRUCT(Creature, (age, task, windup, helpless, dead, facingLeft, animation, animationSeconds,
                       playing, take, warning, looping, sight, way, hidden, phase));
} // namespace detail

/// One creature for one tick: what it knows and what it can do. It stands still and looks idle
/// unless told otherwise, each tick.
class Actor {
public:
  Actor(Context& context, Senses& shared, const CreatureSettings& settings, Entity self,
        detail::Creature& creature);

  Context& game;
  Senses& senses;
  const Entity entity;
  const Ticks now; ///< its own clock, for its timers: 0 at its spawn, and stopped while frozen
  Vec2 position;
  Neighbour target; ///< the nearest that it hunts. With none, no task runs if it `needsTarget`

  float distanceToTarget() const { return distance(position, target.position); }
  Vec2 directionToTarget() const { return normalized(target.position - position, {1, 0}); }
  /// It looks again after its `lookInterval`, or as soon as either of the two changes tile.
  bool seesTarget() const;
  /// For the moment of an attack.
  bool seesTargetNow() const;
  /// The settings that every creature has.
  const CreatureSettings& common() const { return common_; }
  /// Whether the task of this name is running, so that it can keep its priority until it is done.
  bool doing(Name task) const { return creature_.task == task; }

  /// Moves for this tick, facing that way.
  void move(Vec2 velocity);
  /// Walks toward a point, around walls, and around traps if it `avoidsTraps`.
  void walkTo(Vec2 point) { walkTo(point, common_.speed); }
  void walkTo(Vec2 point, float speed);
  void face(Vec2 direction);

  /// Loops an animation for this tick.
  void show(Name animation) { shown_ = animation; }
  /// For this tick it is not drawn, and nothing sees, touches or hurts it.
  void hide() { hidden_ = true; }
  /// Plays an animation once, over `seconds`, whatever else is shown.
  void play(Name animation, float seconds);

  /// Telegraphs an attack. A heavy blow before the time is up stops the task.
  void windUp(float seconds, Name animation = "windup");
  bool windingUp() const { return creature_.windup.running(now); }
  /// Marks the floor until the wind-up ends. The shape's place is an offset from the creature.
  void warn(const Shape& shape) { creature_.warning = shape; }

  /// Damages the target, and knocks it back so many units.
  void hit(float damage, float knockback = 0);
  /// Launches a shot from here, straight at the target unless it has a direction. Returns it.
  Entity shoot(LaunchProjectile shot);
  /// Asks for another creature, of any plugin's kind, at the nearest spot that the player can get
  /// to. An ally's is an ally. Returns it.
  Entity summon(Name kind, Vec2 at);

  // For the SDK's own use

  void taskStopped();
  void present();
  void retainBody();

private:
  void sound(Name animation);
  bool isStale(detail::Glance& glance, Vec2 to) const;
  void presentHiding();
  void presentPose();
  void presentWarning();

  const CreatureSettings& common_;
  detail::Creature& creature_;
  Vec2 velocity_;
  Name shown_;
  bool hidden_ = false;
};

} // namespace kata
