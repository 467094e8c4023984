#pragma once
// What a lampad is told by plugin.yaml, and what she remembers.

#include <kata/options.hpp>
#include <kata/species.hpp>

namespace lampad {

using namespace kata;

struct HurlSettings {
  float range = 1, windup = 0, cooldown = 0, speed = 1, damage = 0;

  static constexpr std::array rules{positive("range"), positive("speed"), atLeast("damage", 0)};
};
KATA_STRUCT(HurlSettings, (range, windup, cooldown, speed, damage));

struct TouchSettings {
  float range = 1, windup = 0, cooldown = 0, freeze = 0;
};
KATA_STRUCT(TouchSettings, (range, windup, cooldown, freeze));

struct VeilSettings {
  float seconds = 1, cooldown = 0, factor = 1;

  static constexpr std::array rules{positive("seconds"), between("factor", 0, 1)};
};
KATA_STRUCT(VeilSettings, (seconds, cooldown, factor));

struct Settings : CreatureSettings {
  HurlSettings hurl;
  TouchSettings touch;
  VeilSettings veil;
  OptionSettings temper;
};
KATA_STRUCT_EXTENDS(Settings, CreatureSettings, (hurl, touch, veil, temper));

/// A spawn's `with`.
struct Arrival {
  float drowse = 0; ///< before her first ember
};
KATA_STRUCT(Arrival, (drowse));

struct Mind {
  float temper = 1;
  Timer nextHurl;
  Timer nextTouch;
  Timer nextVeil;
};
KATA_STRUCT(Mind, (temper, nextHurl, nextTouch, nextVeil));

using Lampad = Turn<Mind, Settings>;

} // namespace lampad
