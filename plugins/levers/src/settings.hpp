#pragma once
// plugin.yaml explains the settings, and docs/content/mechanisms.md each kind's `with`.

#include <kata/conditions.hpp>
#include <kata/rules.hpp>

namespace kata::levers {

enum class Kind { LEVER, FLOOR_PLATE, CRACKED_WALL };
KATA_ENUM(Kind, (LEVER, FLOOR_PLATE, CRACKED_WALL));

struct KindSettings {
  Name whenOff;
  Name whenOn;
  Name sound;
  Color glow = transparent;
  Color glowWhenOn = transparent;

  static constexpr std::array rules{required("whenOff"), required("whenOn")};
};
KATA_STRUCT(KindSettings, (whenOff, whenOn, sound, glow, glowWhenOn));

struct Settings {
  Name image;
  float moveTime = 1;
  Name workedBy;
  float range = 1;
  int priority = 0;
  std::string prompt;
  float restTime = 0;
  float plateRadius = 0;
  Color clockColor;
  std::vector<Name> passesThrough;
  KindSettings lever;
  KindSettings floorPlate;
  KindSettings crackedWall;
  Name gateSound;

  const KindSettings& of(Kind kind) const {
    if (kind == Kind::LEVER) return lever;
    return kind == Kind::FLOOR_PLATE ? floorPlate : crackedWall;
  }

  static constexpr std::array rules{
      required("image"),          between("moveTime", 0.05, 10),  positive("range"),
      between("restTime", 0, 10), between("plateRadius", 0.1, 5), forPlayers("prompt")};
};
KATA_STRUCT(Settings, (image, moveTime, workedBy, range, priority, prompt, restTime, plateRadius,
                       clockColor, passesThrough, lever, floorPlate, crackedWall, gateSound));

struct LeverPlacement {
  Name name;
  float seconds = 0;
  bool once = false;

  static constexpr std::array rules{required("name"), between("seconds", 0, 3600)};
};
KATA_STRUCT(LeverPlacement, (name, seconds, once));

struct GatePlacement {
  When opensWhen;
  int width = 1;
  int height = 1;

  static constexpr std::array rules{required("opensWhen"), between("width", 1, 16),
                                    between("height", 1, 16)};
};
KATA_STRUCT(GatePlacement, (opensWhen, width, height));

} // namespace kata::levers
