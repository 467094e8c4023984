#pragma once

#include <kata/describe.hpp>
#include <kata/rules.hpp>

namespace kata::breakables {

struct KindSettings {
  Name loot;
  float radius = 0.3F;
  Name whole;
  Name breaking;
  Name spent;
  float seconds = 0.3F;
  Name sound;
  int sparks = 0;
  Color sparkColor;
  Color glow = transparent;
  float glowRadius = 0;
  std::string prompt;

  static constexpr std::array rules{between("radius", 0.05, 2),   required("whole"),
                                    required("breaking"),         required("spent"),
                                    between("seconds", 0.05, 10), between("sparks", 0, 200),
                                    between("glowRadius", 0, 20), mentions("loot", "loot"),
                                    forPlayers("prompt")};
};
KATA_STRUCT(KindSettings, (loot, radius, whole, breaking, spent, seconds, sound, sparks, sparkColor,
                           glow, glowRadius, prompt));

struct Settings {
  Name image;
  Name smashedBy;
  std::vector<Name> passesThrough;
  float openRange = 1;
  int openPriority = 0;
  std::string guarded;
  Name guardedSound;
  KindSettings urn;
  KindSettings chest;
  KindSettings richChest;

  /// Null for another plugin's kind.
  const KindSettings* of(Name kind) const {
    if (kind == "urn") return &urn;
    if (kind == "chest") return &chest;
    return kind == "richChest" ? &richChest : nullptr;
  }

  static constexpr std::array rules{required("image"), positive("openRange"),
                                    forPlayers("guarded")};
};
KATA_STRUCT(Settings, (image, smashedBy, passesThrough, openRange, openPriority, guarded,
                       guardedSound, urn, chest, richChest));

/// A spawn's `with`.
struct Placement {
  Name loot;

  static constexpr std::array rules{mentions("loot", "loot")};
};
KATA_STRUCT(Placement, (loot));

} // namespace kata::breakables
