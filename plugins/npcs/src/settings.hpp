#pragma once

#include <kata/describe.hpp>
#include <kata/node.hpp>

namespace kata::npcs {

struct MarkerSettings {
  Name image;
  Name animation;
  Name news;
  float fps = 10;
  float gap = 0;
  Color light = transparent;
  float lightRadius = 1;

  static constexpr std::array rules{required("image"), atLeast("fps", 0), positive("lightRadius")};
};
KATA_STRUCT(MarkerSettings, (image, animation, news, fps, gap, light, lightRadius));

struct WanderSettings {
  float speed = 1;
  float shortestRest = 1;
  float longestRest = 1;

  static constexpr std::array rules{between("speed", 0, 10), atLeast("shortestRest", 0),
                                    atLeast("longestRest", 0)};
};
KATA_STRUCT(WanderSettings, (speed, shortestRest, longestRest));

struct RemarkSettings {
  float rest = 0;
  float gap = 0;

  static constexpr std::array rules{between("rest", 0, 3600), between("gap", 0, 3600)};
};
KATA_STRUCT(RemarkSettings, (rest, gap));

struct SoundSettings {
  Name greet;
  Name refuse;
};
KATA_STRUCT(SoundSettings, (greet, refuse));

struct Settings {
  std::string prompt;
  int priority = 300;
  float radius = 0.4F;
  Name layer;
  float fps = 10;
  float noticeRange = 3;
  float glowRadius = 3;
  float glowFlicker = 0;
  MarkerSettings marker;
  WanderSettings wander;
  RemarkSettings remarks;
  SoundSettings sounds;

  static constexpr std::array rules{required("prompt"),     between("radius", 0.05, 0.49),
                                    atLeast("fps", 0),      atLeast("noticeRange", 0),
                                    positive("glowRadius"), between("glowFlicker", 0, 1)};
};
KATA_STRUCT(Settings, (prompt, priority, radius, layer, fps, noticeRange, glowRadius, glowFlicker,
                       marker, wander, remarks, sounds));

} // namespace kata::npcs
