#pragma once

#include <kata/math.hpp>
#include <kata/rules.hpp>

#include <map>

namespace kata::display {

struct WindowSettings {
  std::string title;
  int width = 0;
  int height = 0;
  int framesPerSecond = 0;
  static constexpr std::array rules{between("width", 160, 8192), between("height", 90, 8192),
                                    between("framesPerSecond", 10, 1000)};
};
KATA_STRUCT(WindowSettings, (title, width, height, framesPerSecond));

struct Margin {
  float x = 0;
  float y = 0;
  static constexpr std::array rules{between("x", 0, 20), between("y", 0, 20)};
};
KATA_STRUCT(Margin, (x, y));

struct CameraSettings {
  Margin margin;
  float shake = 0;
  float cutDistance = 0;
  static constexpr std::array rules{between("shake", 0, 4), positive("cutDistance")};
};
KATA_STRUCT(CameraSettings, (margin, shake, cutDistance));

struct WorldSettings {
  Color backdrop;
  Color shadow;
  float teleportDistance = 0;
  static constexpr std::array rules{positive("teleportDistance")};
};
KATA_STRUCT(WorldSettings, (backdrop, shadow, teleportDistance));

struct LightingSettings {
  float brightest = 1;
  float vignette = 0;
  float haze = 0;
  static constexpr std::array rules{between("brightest", 1, 2), between("vignette", 0, 1),
                                    between("haze", 0, 1)};
};
KATA_STRUCT(LightingSettings, (brightest, vignette, haze));

struct FloatingTextSettings {
  float seconds = 0;
  float rise = 0;
  Color outline;
  static constexpr std::array rules{between("seconds", 0.05, 10), between("rise", 0, 10)};
};
KATA_STRUCT(FloatingTextSettings, (seconds, rise, outline));

/// The names of each action's keys.
using Bindings = std::map<std::string, std::vector<std::string>>;

struct Settings {
  WindowSettings window;
  Bindings keys;
  CameraSettings camera;
  WorldSettings world;
  LightingSettings lighting;
  FloatingTextSettings floatingText;
};
KATA_STRUCT(Settings, (window, keys, camera, world, lighting, floatingText));

} // namespace kata::display
