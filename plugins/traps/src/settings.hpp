#pragma once

#include <kata/traits.hpp>

namespace kata::traps {

enum class Kind { SPIKES, FLAME_JET, DART_TRAP };
KATA_ENUM(Kind, (SPIKES, FLAME_JET, DART_TRAP));

struct KindSettings {
  float rest = 1;
  float warning = 1;
  float strike = 1;
  float damage = 0;
  Effect effect = Effect::NONE;
  Name damageType;
  float width = 1;
  Name warningSound;
  Name strikeSound;

  static constexpr std::array rules{between("rest", 0, 600),      between("warning", 0.05, 600),
                                    between("strike", 0.05, 600), atLeast("damage", 0),
                                    between("width", 0.05, 4),    dealsDamageType};
};
KATA_STRUCT(KindSettings,
            (rest, warning, strike, damage, effect, damageType, width, warningSound, strikeSound));

struct PitSettings {
  Name image;
  float damage = 0;
  float creatureDamage = 0;
  float climbTime = 1;
  float haltingSpeed = 0;
  Name sound;

  static constexpr std::array rules{required("image"), atLeast("damage", 0),
                                    atLeast("creatureDamage", 0), between("climbTime", 0.05, 10)};
};
KATA_STRUCT(PitSettings, (image, damage, creatureDamage, climbTime, haltingSpeed, sound));

/// Whoever has more than 0 of it is above spikes and pits.
inline const Stat flying{Name("flying").id()};

struct Settings {
  Name image;
  bool stillWhenCleared = true;
  float mercy = 1;
  Color warningFill;
  Color warningOutline;
  Color fireGlow;
  KindSettings spikes;
  KindSettings flameJet;
  KindSettings dartTrap;
  float dartSpeed = 1;
  float dartRange = 1;
  PitSettings pit;

  const KindSettings& of(Kind kind) const {
    if (kind == Kind::SPIKES) return spikes;
    return kind == Kind::FLAME_JET ? flameJet : dartTrap;
  }

  static constexpr std::array rules{required("image"), between("mercy", 0.05, 60),
                                    between("dartSpeed", 0.1, 100), between("dartRange", 1, 1000)};
};
KATA_STRUCT(Settings, (image, stillWhenCleared, mercy, warningFill, warningOutline, fireGlow,
                       spikes, flameJet, dartTrap, dartSpeed, dartRange, pit));

// Each kind's `with`.

enum class Direction { SOUTH, EAST, WEST, NORTH };
KATA_ENUM(Direction, (SOUTH, EAST, WEST, NORTH));

struct SpikesPlacement {
  float phase = 0;

  static constexpr std::array rules{between("phase", 0, 3600)};
};
KATA_STRUCT(SpikesPlacement, (phase));

struct DartPlacement : SpikesPlacement {
  std::optional<Direction> direction; ///< away from the wall beside it, if not given
};
KATA_STRUCT_EXTENDS(DartPlacement, SpikesPlacement, (direction));

struct FlamePlacement : DartPlacement {
  int length = 3;

  static constexpr std::array rules{between("length", 1, 32)};
};
KATA_STRUCT_EXTENDS(FlamePlacement, DartPlacement, (length));

struct PitPlacement {
  int width = 1;
  int height = 1;

  static constexpr std::array rules{between("width", 1, 64), between("height", 1, 64)};
};
KATA_STRUCT(PitPlacement, (width, height));

} // namespace kata::traps
