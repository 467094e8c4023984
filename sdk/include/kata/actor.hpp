#pragma once

#include <kata/context.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/senses.hpp>

namespace kata {

/// The settings that every creature has. Extend it, with KATA_STRUCT_EXTENDS, to add a kind's own.
struct CreatureSettings {
  float health = 10;
  float speed = 2; ///< 0 pins it: nothing shoves it either
  float radius = 0.35F;
  float mass = 1;
  Name faction = "monster";
  Name hunts = "human";
  Name image;               ///< an atlas with idle, move, windup, stunned and death, facing right
  float riseTime = 0;       ///< a summoned one plays `rise` for this long before it acts
  float staggerTime = 0.5F; ///< after a heavy blow breaks its wind-up; 0 if none can
  float deathTime = 0.6F;
  Color glow = transparent; ///< a light that it carries
  Color warningColor{255, 80, 60};
  /// By the name of an animation, the sound that is heard as it begins.
  std::map<Name, Name> animationSounds;

  static constexpr std::array rules{positive("health"),         between("speed", 0, 100),
                                    between("radius", 0.05, 8), positive("mass"),
                                    required("image"),          atLeast("riseTime", 0),
                                    atLeast("staggerTime", 0),  atLeast("deathTime", 0)};
};
KATA_STRUCT(CreatureSettings, (health, speed, radius, mass, faction, hunts, image, riseTime,
                               staggerTime, deathTime, glow, warningColor, animationSounds));

namespace detail {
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

  // The rest only saves work, so it is not described.
  struct Pose {
    Name animation;
    float seconds = 0;
    int take = 0;
    bool flip = false;
    bool dead = false;

    bool operator==(const Pose&) const = default;
  };
  std::optional<Pose> retainedPose;
  std::optional<Vec2> retainedVelocity;
  Tile obstacle;
};
KATA_STRUCT(Creature, (age, task, windup, helpless, dead, facingLeft, animation, animationSeconds,
                       playing, take, warning, looping));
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
  Neighbour target; ///< the nearest that it hunts. With none, no task runs

  float distanceToTarget() const { return distance(position, target.position); }
  Vec2 directionToTarget() const { return normalized(target.position - position, {1, 0}); }
  bool seesTarget() const {
    return senses.grid().sees(position, target.position, creature_.obstacle);
  }
  /// Whether the task of this name is running, so that it can keep its priority until it is done.
  bool doing(Name task) const { return creature_.task == task; }

  /// Moves for this tick, facing that way.
  void move(Vec2 velocity);
  /// Walks toward a point, around walls.
  void walkTo(Vec2 point);
  void face(Vec2 direction);

  /// Loops an animation for this tick.
  void show(Name animation) { shown_ = animation; }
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
  /// to. Returns it.
  Entity summon(Name kind, Vec2 at);

  // For the SDK's own use

  void taskStopped();
  void present();

private:
  void sound(Name animation);
  void presentPose();
  void presentWarning();

  const CreatureSettings& common_;
  detail::Creature& creature_;
  Vec2 velocity_;
  Name shown_;
};

} // namespace kata
