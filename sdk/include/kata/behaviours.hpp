#pragma once
// What creatures do, written once. Content lists these under `behaviours`, and
// docs/content/creatures.md says what each key means. A kind in C++ puts one among its own tasks
// with `UseBehaviour`, naming where its settings and its memory are, and its priority:
//
//   struct Settings : CreatureSettings { behaviours::Shoot shoot; };
//   struct Mind { BehaviourMemory shoot; };
//   Tasks<Archer>::of<UseBehaviour<&Settings::shoot, &Mind::shoot, 1>, Hide>()

#include <kata/actor.hpp>
#include <kata/tasks.hpp>

namespace kata {

/// What one behaviour remembers for one creature.
struct BehaviourMemory {
  Timer cooldown;
  Timer timer; ///< of the stage
  int stage = 0;
  Vec2 spot;
  Vec2 heading;
  std::optional<float> toGo;
  std::vector<Entity> entities;

  std::optional<Vec2> aimedFrom; ///< only saves work, so it is not described
};
KATA_STRUCT(BehaviourMemory, (cooldown, timer, stage, spot, heading, toGo, entities));

namespace behaviours {

/// Art that a behaviour needs: of the creature's own atlas, unless `image` is given.
struct Art {
  Name animation;
  Name image{};
};

/// What a behaviour does unless it says otherwise. Each also has a `name`, `wants` and `run`.
struct Behaviour {
  using Memory = BehaviourMemory;

  static constexpr bool needsTarget = true;
  /// In a list, nothing else breaks it off once it has begun.
  static constexpr bool finishes = true;

  void wake(Actor&, Memory&) const {}
  void start(Actor&, Memory&) const {}
  void stop(Actor&, Memory&) const {}
  void die(Actor&, Memory&) const {}
  std::vector<Art> art() const { return {}; }
};

inline const Name windupAnimation = "windup";
inline const Name moveAnimation = "move";
/// The atlas of `combat`, in which some behaviours find their art unless they are given another.
inline constexpr const char* effectsAtlas = "images/effects.atlas";

// Behaviours are plain data, always called by their own type, so they hide the defaults above.
// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)

// Moving

struct Chase : Behaviour {
  static constexpr auto name = "chase";
  static constexpr bool finishes = false;
  float closeTo = 0.9F;

  bool wants(const Actor&, const Memory&, bool) const { return true; }
  Outcome run(Actor& it, Memory& memory) const;

  static constexpr std::array rules{between("closeTo", 0, 1000)};
};
KATA_STRUCT(Chase, (closeTo));

struct KeepAway : Behaviour {
  static constexpr auto name = "keepAway";
  static constexpr bool finishes = false;
  float distance = 4;

  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  Outcome run(Actor& it, Memory& memory) const;

  static constexpr std::array rules{between("distance", 0, 1000)};
};
KATA_STRUCT(KeepAway, (distance));

struct Follow : Behaviour {
  static constexpr auto name = "follow";
  static constexpr bool needsTarget = false;
  static constexpr bool finishes = false;
  float closeTo = 1.6F;
  float leash = 12;

  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  Outcome run(Actor& it, Memory& memory) const;

  static constexpr std::array rules{between("closeTo", 0, 1000), between("leash", 0, 1000)};
};
KATA_STRUCT(Follow, (closeTo, leash));

struct Blink : Behaviour {
  static constexpr auto name = "blink";
  float range = 2.5F;
  float distance = 6;
  float windup = 0.4F;
  float cooldown = 4;
  float wakeTime = 1;
  Name animation = windupAnimation;
  Name image = effectsAtlas;
  Name puff = "puff";
  Name sound = "sounds/combat/vanish.wav";

  void wake(Actor& it, Memory& memory) const;
  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{animation}, {puff, image}}; }

  static constexpr std::array rules{between("range", 0, 1000), between("distance", 0, 100),
                                    atLeast("windup", 0), atLeast("cooldown", 0.05),
                                    atLeast("wakeTime", 0)};
};
KATA_STRUCT(Blink, (range, distance, windup, cooldown, wakeTime, animation, image, puff, sound));

// Fighting hand to hand

struct Strike : Behaviour {
  static constexpr auto name = "strike";
  float range = 1.15F;
  float reach = 1.55F;
  float arc = 110;
  float windup = 0.5F;
  float followThrough = 0.35F;
  float cooldown = 0.9F;
  float damage = 10;
  float knockback = 0.7F;
  Effect effect = Effect::NONE;
  Name damageType;
  Name animation = windupAnimation;

  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{animation}, {"attack"}}; }

  static constexpr std::array rules{
      between("range", 0, 1000), between("reach", 0.1, 20),   between("arc", 1, 360),
      atLeast("windup", 0),      atLeast("followThrough", 0), atLeast("cooldown", 0),
      atLeast("damage", 0),      between("knockback", 0, 20), dealsDamageType};
};
KATA_STRUCT(Strike, (range, reach, arc, windup, followThrough, cooldown, damage, knockback, effect,
                     damageType, animation));

struct Charge : Behaviour {
  static constexpr auto name = "charge";
  float range = 7;
  bool needsSight = true;
  float speed = 10;
  float reach = 0.12F;
  float windup = 0.6F;
  float followThrough = 0.25F;
  float cooldown = 2;
  float wakeTime = 1;
  float stunTime = 1.2F;
  float restAfterMiss = 1;
  float stallShare = 0.35F;
  float damage = 8;
  float knockback = 0.5F;
  Effect effect = Effect::NONE;
  Name damageType;
  Name animation = windupAnimation;
  Name running = moveAnimation;

  void wake(Actor& it, Memory& memory) const;
  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{animation}, {running}, {"attack"}, {"stunned"}}; }

  static constexpr std::array rules{between("range", 0, 1000),
                                    between("speed", 0.1, 100),
                                    between("reach", 0, 8),
                                    atLeast("windup", 0),
                                    atLeast("followThrough", 0),
                                    atLeast("cooldown", 0),
                                    atLeast("wakeTime", 0),
                                    atLeast("stunTime", 0),
                                    atLeast("restAfterMiss", 0),
                                    between("stallShare", 0, 0.9),
                                    atLeast("damage", 0),
                                    between("knockback", 0, 20),
                                    dealsDamageType};
};
KATA_STRUCT(Charge,
            (range, needsSight, speed, reach, windup, followThrough, cooldown, wakeTime, stunTime,
             restAfterMiss, stallShare, damage, knockback, effect, damageType, animation, running));

struct Burrow : Behaviour {
  static constexpr auto name = "burrow";
  float range = 10;
  float speed = 4;
  float digTime = 0.4F;
  float seconds = 3;
  float windup = 0.6F;
  float followThrough = 0.6F;
  float cooldown = 3;
  float wakeTime = 1;
  float radius = 1.2F;
  float damage = 10;
  float knockback = 1;
  Effect effect = Effect::NONE;
  Name damageType;
  Name animation = windupAnimation;
  Name image = effectsAtlas;
  Name mound = "mound";

  void wake(Actor& it, Memory& memory) const;
  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  void stop(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{animation}, {"attack"}, {mound, image}}; }

  static constexpr std::array rules{
      between("range", 0, 1000), between("speed", 0, 100),    atLeast("digTime", 0),
      between("seconds", 0, 60), atLeast("windup", 0),        atLeast("followThrough", 0),
      atLeast("cooldown", 0),    atLeast("wakeTime", 0),      between("radius", 0.1, 20),
      atLeast("damage", 0),      between("knockback", 0, 20), dealsDamageType};
};
KATA_STRUCT(Burrow, (range, speed, digTime, seconds, windup, followThrough, cooldown, wakeTime,
                     radius, damage, knockback, effect, damageType, animation, image, mound));

struct Explode : Behaviour {
  static constexpr auto name = "explode";
  float range = 1.3F;
  float windup = 0.8F;
  float radius = 2;
  float damage = 20;
  float knockback = 1.5F;
  Effect effect = Effect::NONE;
  Name damageType;
  Name animation = windupAnimation;
  Name image = effectsAtlas;
  Name blast = "blast";
  Name sound = "sounds/combat/blast.wav";

  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{animation}, {blast, image}}; }

  static constexpr std::array rules{between("range", 0, 1000),   atLeast("windup", 0),
                                    between("radius", 0.1, 100), atLeast("damage", 0),
                                    between("knockback", 0, 20), dealsDamageType};
};
KATA_STRUCT(Explode, (range, windup, radius, damage, knockback, effect, damageType, animation,
                      image, blast, sound));

struct Guard : Behaviour {
  static constexpr auto name = "guard";
  static constexpr bool finishes = false;
  float range = 7;
  float arc = 150;
  float turnRate = 90;
  float seconds = 3;
  float cooldown = 1.5F;
  float pace = 0.6F;
  float closeTo = 0.9F;
  Name image = effectsAtlas;
  Name shield = "shield";

  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  void stop(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{shield, image}}; }

  static constexpr std::array rules{between("range", 0, 1000),  between("arc", 1, 360),
                                    atLeast("turnRate", 0),     positive("seconds"),
                                    atLeast("cooldown", 0),     between("pace", 0, 10),
                                    between("closeTo", 0, 1000)};
};
KATA_STRUCT(Guard, (range, arc, turnRate, seconds, cooldown, pace, closeTo, image, shield));

// Fighting from afar

struct Shoot : Behaviour {
  static constexpr auto name = "shoot";
  float range = 7;
  float windup = 0.5F;
  float pointer = 2;
  float followThrough = 0.25F;
  float cooldown = 2;
  float wakeTime = 1;
  int count = 1;
  float spread = 0;
  int volleys = 1;
  float interval = 0.2F;
  float spin = 0;
  float speed = 7;
  float flight = 12;
  float radius = 0.15F;
  float turnRate = 0;
  int pierces = 0;
  int bounces = 0;
  float damage = 8;
  float knockback = 0.2F;
  Effect effect = Effect::NONE;
  Name damageType;
  Name animation = windupAnimation;
  ProjectileLook look;

  void wake(Actor& it, Memory& memory) const;
  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  std::vector<Art> art() const;

  static constexpr std::array rules{between("range", 0, 1000),    atLeast("windup", 0),
                                    atLeast("pointer", 0),        atLeast("followThrough", 0),
                                    atLeast("cooldown", 0),       atLeast("wakeTime", 0),
                                    between("count", 1, 64),      between("spread", 0, 360),
                                    between("volleys", 1, 100),   atLeast("interval", 0.02),
                                    between("spin", -360, 360),   between("speed", 0.1, 100),
                                    between("flight", 0.1, 1000), between("radius", 0, 8),
                                    atLeast("turnRate", 0),       between("pierces", 0, 100),
                                    between("bounces", 0, 100),   atLeast("damage", 0),
                                    between("knockback", 0, 20),  dealsDamageType};
};
KATA_STRUCT(Shoot, (range, windup, pointer, followThrough, cooldown, wakeTime, count, spread,
                    volleys, interval, spin, speed, flight, radius, turnRate, pierces, bounces,
                    damage, knockback, effect, damageType, animation, look));

struct Lob : Behaviour {
  static constexpr auto name = "lob";
  float range = 8;
  float windup = 0.5F;
  float followThrough = 0.3F;
  float cooldown = 3;
  float wakeTime = 1;
  int count = 1;
  float scatter = 2;
  float seconds = 1;
  float height = 2;
  float radius = 1.2F;
  float damage = 10;
  float knockback = 0.6F;
  Effect effect = Effect::NONE;
  Name damageType;
  Name animation = windupAnimation;
  ProjectileLook look;

  void wake(Actor& it, Memory& memory) const;
  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  std::vector<Art> art() const;

  static constexpr std::array rules{between("range", 0, 1000),
                                    atLeast("windup", 0),
                                    atLeast("followThrough", 0),
                                    atLeast("cooldown", 0),
                                    atLeast("wakeTime", 0),
                                    between("count", 1, 64),
                                    between("scatter", 0, 100),
                                    between("seconds", 0.1, 60),
                                    between("height", 0.1, 20),
                                    between("radius", 0.1, 20),
                                    atLeast("damage", 0),
                                    between("knockback", 0, 20),
                                    dealsDamageType};
};
KATA_STRUCT(Lob, (range, windup, followThrough, cooldown, wakeTime, count, scatter, seconds, height,
                  radius, damage, knockback, effect, damageType, animation, look));

// Helping its own side

struct Summon : Behaviour {
  static constexpr auto name = "summon";
  Name kind;
  float range = 6;
  float windup = 0.7F;
  float cooldown = 5;
  int count = 1;
  int most = 4;
  float spacing = 1;
  Name animation = windupAnimation;
  Name mark;

  void wake(Actor& it, Memory& memory) const;
  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  void stop(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{animation}, {mark}}; }

  static constexpr std::array rules{required("kind"),          mentions("kind", "kinds"),
                                    between("range", 0, 1000), atLeast("windup", 0),
                                    atLeast("cooldown", 0),    between("count", 1, 8),
                                    between("most", 0, 1000),  between("spacing", 0, 20)};
};
KATA_STRUCT(Summon, (kind, range, windup, cooldown, count, most, spacing, animation, mark));

struct HealOthers : Behaviour {
  static constexpr auto name = "heal";
  static constexpr bool needsTarget = false;
  float range = 6;
  float amount = 10;
  float windup = 0.8F;
  float cooldown = 4;
  Name animation = windupAnimation;
  Color color{143, 227, 136};

  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  void start(Actor& it, Memory& memory) const;
  Outcome run(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{animation}}; }

  static constexpr std::array rules{between("range", 0, 1000), positive("amount"),
                                    atLeast("windup", 0), atLeast("cooldown", 0)};
};
KATA_STRUCT(HealOthers, (range, amount, windup, cooldown, animation, color));

struct Ward : Behaviour {
  static constexpr auto name = "ward";
  static constexpr bool needsTarget = false;
  static constexpr bool finishes = false;
  Effect effect = Effect{Name("warded").id()};
  std::vector<Name> kinds;
  float range = 8;
  Name animation = windupAnimation;
  Color color{112, 232, 216};

  bool wants(const Actor& it, const Memory& memory, bool doing) const;
  Outcome run(Actor& it, Memory& memory) const;
  void stop(Actor& it, Memory& memory) const;
  std::vector<Art> art() const { return {{animation}}; }

  static constexpr std::array rules{mentions("kinds", "kinds", KATA_NOTICE),
                                    between("range", 0, 1000)};
};
KATA_STRUCT(Ward, (effect, kinds, range, animation, color));

struct Split : Behaviour {
  static constexpr auto name = "split";
  Name kind;
  int count = 2;
  float distance = 0.5F;

  bool wants(const Actor&, const Memory&, bool) const { return false; }
  Outcome run(Actor&, Memory&) const { return Outcome::DONE; }
  void die(Actor& it, Memory& memory) const;

  static constexpr std::array rules{required("kind"), mentions("kind", "kinds"),
                                    between("count", 1, 16), between("distance", 0, 20)};
};
KATA_STRUCT(Split, (kind, count, distance));

// NOLINTEND(bugprone-derived-method-shadowing-base-method)

} // namespace behaviours

/// A behaviour as a task. `settings` is a member of the kind's settings, or a function of them
/// that returns the behaviour. `memory` is a member of what the creature remembers. No two of one
/// kind have the same `rank`, which is their priority.
template <auto settings, auto memory, int rank>
struct UseBehaviour {
  using UsedBehaviour = void;
  static inline const Name name = "behaviour." + std::to_string(rank);

  static int priority(const auto& it) {
    const auto& behaviour = std::invoke(settings, it.settings);
    if (behaviour.needsTarget && !it.target.entity) return notNow;
    return behaviour.wants(it, it.memory.*memory, it.doing(name)) ? rank : notNow;
  }
  static void wake(auto& it) { std::invoke(settings, it.settings).wake(it, it.memory.*memory); }
  static void start(auto& it) { std::invoke(settings, it.settings).start(it, it.memory.*memory); }
  static Outcome run(auto& it) {
    return std::invoke(settings, it.settings).run(it, it.memory.*memory);
  }
  static void stop(auto& it) { std::invoke(settings, it.settings).stop(it, it.memory.*memory); }
  static void die(auto& it) { std::invoke(settings, it.settings).die(it, it.memory.*memory); }
};

} // namespace kata
