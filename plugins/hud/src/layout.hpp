#pragma once

#include <kata/canvas.hpp>

namespace kata::hud {

struct Colors {
  Color text;
  Color accent;
  Color keyText;
  Color shade;
  Color plate;
  Color alarm;
};
KATA_STRUCT(Colors, (text, accent, keyText, shade, plate, alarm));

/// The left part of a gauge. Rounded up, so that the last point of health still shows.
inline Rect filled(Rect gauge, float share) {
  gauge.width = static_cast<int>(std::ceil(static_cast<float>(gauge.width) * share));
  return gauge;
}

/// How far what is painted along the bottom reaches, from the bottom left corner.
struct Taken {
  int right = 0;
  int top = canvasHeight;
};

/// The gap between the HUD and the edge of the canvas.
inline constexpr int margin = 8;

/// The opacity of something that shows for `seconds`, fading in and out.
inline float fade(float age, float seconds) {
  constexpr float fadeSeconds = 0.25F;
  return std::clamp(std::min(age, seconds - age) / fadeSeconds, 0.0F, 1.0F);
}

} // namespace kata::hud
