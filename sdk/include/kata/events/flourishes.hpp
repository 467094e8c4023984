#pragma once
// Brief things that `display` shows and forgets, in world units and on world time.

#include <kata/events/drawing.hpp>

namespace kata {

/// Washes an entity's sprites in a colour that fades.
struct FlashEntity {
  Entity entity;
  Color color;
  float seconds = 0.12F;
};
KATA_EVENT(FlashEntity, "flashEntity", 1, (entity, color, seconds));

/// Plays an animation once, at a place or at an offset from `follow`.
struct PlayAnimation {
  Name image;
  Name animation;
  float x = 0;
  float y = 0;
  float seconds = 0.3F;
  float lift = 0;
  float angle = 0;
  bool flip = false;
  Color tint;
  bool luminous = true;
  Layer layer = Layer::AIR;
  Entity follow;
};
KATA_EVENT(PlayAnimation, "playAnimation", 1,
           (image, animation, x, y, seconds, lift, angle, flip, tint, luminous, layer, follow));

struct EmitParticles {
  float x = 0;
  float y = 0;
  Color color;
  int count = 8;
  float speed = 3;
  float angle = 0;
  float arc = 360;
  float seconds = 0.4F;
};
KATA_EVENT(EmitParticles, "emitParticles", 1, (x, y, color, count, speed, angle, arc, seconds));

/// A word or number that rises and fades.
struct FloatText {
  float x = 0;
  float y = 0;
  Text text;
  Color color;
};
KATA_EVENT(FloatText, "floatText", 1, (x, y, text, color));

} // namespace kata
