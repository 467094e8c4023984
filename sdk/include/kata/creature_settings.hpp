#pragma once
// docs/content/creatures.md says what each key means.

#include <kata/traits.hpp>

namespace kata {

namespace detail {
class AnyBehaviour;
using Behaviours = std::vector<std::shared_ptr<const AnyBehaviour>>;
} // namespace detail

/// One of <kata/behaviours.hpp> as content writes it: `{use: chase, closeTo: 2}`.
struct WrittenBehaviour : Node {
  static std::string schema();
};

/// What changes once a creature's health has fallen to a share of its maximum.
struct CreaturePhase : Traits {
  float below = 0.5F;
  std::vector<WrittenBehaviour> behaviours; ///< if there are any, they replace those before
  float pause = 0;
  Name animation = "windup";
  std::optional<Color> tint;
  Node source;

  detail::Behaviours compiled;

  static constexpr std::array rules{required("below"), between("below", 0, 1),
                                    between("pause", 0, 60)};
};
KATA_STRUCT_EXTENDS(CreaturePhase, Traits, (below, behaviours, pause, animation, tint));

/// The settings that every creature has. Extend it, with KATA_STRUCT_EXTENDS, to add a kind's own.
struct CreatureSettings : Traits {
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

  std::string name;
  Color tint;
  float drawnWidth = 0; ///< 0 for the art's own
  bool bossBar = false;
  std::string bossTitle;           ///< those that have one share a bar, under that title
  std::vector<Effect> statuses;    ///< given as it spawns, such as an elite's traits
  bool hostile = true;             ///< false turns a `monster` that hunts `human` into the opposite
  std::optional<bool> holdsRoom;   ///< as `hostile`, unless it is given
  std::optional<bool> needsTarget; ///< likewise
  std::optional<bool> follows;     ///< the player, from room to room; unless it is hostile
  bool avoidsTraps = true;
  float lookInterval = 0.1F; ///< for which it trusts what it has seen, and the way ahead
  std::vector<WrittenBehaviour> behaviours; ///< they come before the kind's own tasks
  std::vector<CreaturePhase> phases;

  detail::Behaviours compiled;
  bool changedSides = false; ///< `hostile` has swapped `faction` and `hunts`

  static constexpr std::array rules{positive("health"),
                                    between("speed", 0, 100),
                                    between("radius", 0.05, 8),
                                    positive("mass"),
                                    required("image"),
                                    atLeast("riseTime", 0),
                                    atLeast("staggerTime", 0),
                                    atLeast("deathTime", 0),
                                    between("drawnWidth", 0, 50),
                                    between("lookInterval", 0, 2),
                                    forPlayers("name", 30),
                                    forPlayers("bossTitle", 36)};
};
KATA_STRUCT_EXTENDS(CreatureSettings, Traits,
                    (health, speed, radius, mass, faction, hunts, image, riseTime, staggerTime,
                     deathTime, glow, warningColor, animationSounds, name, tint, drawnWidth,
                     bossBar, hostile, holdsRoom, needsTarget, follows, avoidsTraps, lookInterval,
                     behaviours, phases, bossTitle, statuses));

} // namespace kata
