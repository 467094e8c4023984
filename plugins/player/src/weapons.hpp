#pragma once
// plugin.yaml says what each key means.

#include <kata/traits.hpp>

namespace kata::player {

struct Slot {
  int order = 0;
  std::string label;
  Name image;
  Name icon;
  Node source;

  static constexpr std::array rules{required("image"), forPlayers("label", 36)};
};
KATA_STRUCT(Slot, (order, label, image, icon));

struct Grip {
  float angle = 0;
  float reach = 0;
  int frame = 0;

  static constexpr std::array rules{between("angle", -360, 360), between("reach", -3, 3),
                                    atLeast("frame", 0)};
};
KATA_STRUCT(Grip, (angle, reach, frame));

struct Shot {
  float speed = 0;
  float radius = 0;
  bool piercing = false;
  Name animation;
  Color glow = transparent;
  int count = 1;
  float spread = 0;
  int pierces = 0;
  int bounces = 0;
  float blastRadius = 0;

  static constexpr std::array rules{required("speed"),          between("speed", 0.1, 200),
                                    between("radius", 0, 4),    between("count", 1, 64),
                                    between("spread", 0, 360),  between("pierces", 0, 100),
                                    between("bounces", 0, 100), between("blastRadius", 0, 20)};
};
KATA_STRUCT(Shot, (speed, radius, piercing, animation, glow, count, spread, pierces, bounces,
                   blastRadius));

struct Attack {
  float windup = 0;
  float recovery = 0;
  float mobility = 1;
  bool steers = false;
  float damage = 0;
  float knockback = 0;
  bool interrupts = false;
  Effect effect = Effect::NONE;
  Name damageType;
  float reach = 0;
  float arc = 0;
  int maxTargets = 0;
  std::optional<Shot> shot;
  float lunge = 0;
  float shake = 0;
  Name trail;
  float trailTime = 0;
  Grip drawn;
  Grip struck;
  Name windupSound;
  Name sound;
  Node source;

  static constexpr std::array rules{
      between("windup", 0, 10),    required("recovery"),       between("recovery", 0.02, 10),
      between("mobility", 0, 1),   required("damage"),         atLeast("damage", 0),
      between("knockback", 0, 12), required("reach"),          between("reach", 0.1, 100),
      between("arc", 0, 360),      atLeast("maxTargets", 0),   between("lunge", -12, 12),
      between("shake", 0, 2),      between("trailTime", 0, 5), dealsDamageType};
};
KATA_STRUCT(Attack, (windup, recovery, mobility, steers, damage, knockback, interrupts, effect,
                     damageType, reach, arc, maxTargets, shot, lunge, shake, trail, trailTime,
                     drawn, struck, windupSound, sound));

struct Weapon {
  Name base;
  bool granted = true;
  bool remove = false;
  Name action;
  Slot slot;
  Name image;
  Name animation;
  Grip carried;
  float aimCone = 0;
  float aimMargin = 0;
  Attack quick;
  Attack heavy;
  Name sound;
  Node source;

  Name id;

  static constexpr std::array rules{required("slot"),           required("image"),
                                    required("quick"),          required("heavy"),
                                    between("aimCone", 0, 360), between("aimMargin", 0, 20)};
};
KATA_STRUCT(Weapon, (base, granted, remove, action, slot, image, animation, carried, aimCone,
                     aimMargin, quick, heavy, sound));

/// It is read only once its base has been.
struct WrittenWeapon : Node {
  static std::string schema();
};

/// Every weapon that the game has, each with its action, in their order on the HUD.
/// Mistakes are reported.
std::vector<Weapon> readWeapons(Node written, Problems& problems);

} // namespace kata::player
