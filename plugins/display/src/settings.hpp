#pragma once

#include <kata/math.hpp>
#include <kata/options.hpp>
#include <kata/rules.hpp>

#include <map>

namespace kata::display {

struct WindowSettings {
  std::string title;
  std::string icon;
  int width = 0;
  int height = 0;
  int framesPerSecond = 0;
  float restAfter = 0;
  static constexpr std::array rules{between("width", 160, 8192), between("height", 90, 8192),
                                    between("framesPerSecond", 0, 1000), atLeast("restAfter", 0.5)};
};
KATA_STRUCT(WindowSettings, (title, icon, width, height, framesPerSecond, restAfter));

struct Margin {
  float sides = 0;
  float top = 0;
  float bottom = 0;
  static constexpr std::array rules{between("sides", 0, 20), between("top", 0, 20),
                                    between("bottom", 0, 20)};
};
KATA_STRUCT(Margin, (sides, top, bottom));

struct CameraSettings {
  Margin margin;
  float shake = 0;
  float cutDistance = 0;
  float lean = 0;
  float leanSeconds = 1;
  Margin heroRoom;
  static constexpr std::array rules{between("shake", 0, 4), positive("cutDistance"),
                                    between("lean", 0, 6), between("leanSeconds", 0.05, 10)};
};
KATA_STRUCT(CameraSettings, (margin, shake, cutDistance, lean, leanSeconds, heroRoom));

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
  float shadows = 0;
  static constexpr std::array rules{between("brightest", 1, 2), between("vignette", 0, 1),
                                    between("haze", 0, 1), between("shadows", 0, 1)};
};
KATA_STRUCT(LightingSettings, (brightest, vignette, haze, shadows));

struct HitStopSettings {
  float quick = 0;
  float heavy = 0;
  float catchUp = 0;
  float leastDamage = 0;
  static constexpr std::array rules{between("quick", 0, 0.5), between("heavy", 0, 0.5),
                                    between("catchUp", 0.01, 1), atLeast("leastDamage", 0)};
};
KATA_STRUCT(HitStopSettings, (quick, heavy, catchUp, leastDamage));

struct FloatingTextSettings {
  float seconds = 0;
  float rise = 0;
  Color outline;
  static constexpr std::array rules{between("seconds", 0.05, 10), between("rise", 0, 10)};
};
KATA_STRUCT(FloatingTextSettings, (seconds, rise, outline));

/// The names of each action's keys, or of its buttons.
using WrittenBindings = std::map<std::string, std::vector<std::string>>;

using Labels = std::map<std::string, std::string>;

struct GamepadSettings {
  float deadZone = 0;
  float fullTilt = 1;
  float press = 0;
  float trigger = 0.5F;
  float fullRumble = 1;
  Labels labels;
  std::map<std::string, Labels> families;
  static constexpr std::array rules{between("deadZone", 0, 0.6), between("fullTilt", 0.7, 1),
                                    between("press", 0.1, 0.9), between("trigger", 0.05, 0.95),
                                    positive("fullRumble")};
};
KATA_STRUCT(GamepadSettings, (deadZone, fullTilt, press, trigger, fullRumble, labels, families));

struct AimSettings {
  float mouseRest = 0;
  float lift = 0;
  static constexpr std::array rules{between("mouseRest", 0, 600), between("lift", 0, 2)};
};
KATA_STRUCT(AimSettings, (mouseRest, lift));

struct ReadingSettings {
  Name image;
  Color enemyRim;
  Color heroRim;
  Color edge;
  float leastLight = 0;
  float strongestFlash = 1;
  float hudOpacity = 1;
  static constexpr std::array rules{between("leastLight", 0, 1), between("strongestFlash", 0, 1),
                                    between("hudOpacity", 0, 1)};
};
KATA_STRUCT(ReadingSettings,
            (image, enemyRim, heroRim, edge, leastLight, strongestFlash, hudOpacity));

struct Settings {
  WindowSettings window;
  WrittenBindings keys;
  Labels keyLabels;
  WrittenBindings buttons;
  std::vector<Name> yielding;
  std::vector<std::string> spareKeys;
  std::vector<std::string> spareButtons;
  float keyRest = 0;
  GamepadSettings gamepad;
  AimSettings aim;
  CameraSettings camera;
  ReadingSettings reading;
  WorldSettings world;
  LightingSettings lighting;
  HitStopSettings hitStop;
  FloatingTextSettings floatingText;
  OptionSettings fullscreen;
  OptionSettings screenShake;
  OptionSettings flashes;
  OptionSettings scaling;
  OptionSettings brightness;
  OptionSettings cameraLean;
  OptionSettings rumble;
  OptionSettings gameSpeed;

  static constexpr std::array rules{between("keyRest", 0, 5)};
};
KATA_STRUCT(Settings,
            (window, keys, keyLabels, buttons, yielding, spareKeys, spareButtons, keyRest, gamepad,
             aim, camera, reading, world, lighting, hitStop, floatingText, fullscreen, screenShake,
             flashes, scaling, brightness, cameraLean, rumble, gameSpeed));

} // namespace kata::display
