#pragma once

#include <cstdint>
#include <optional>

namespace kata::baker {

/// 0xRRGGBBAA, not premultiplied.
using Colour = std::uint32_t;
constexpr Colour clear = 0;

constexpr bool isOpaque(Colour colour) {
  return (colour & 0xff) == 0xff;
}

/// The colour that a character of an art source stands for; `.` is clear.
std::optional<Colour> paletteColour(char symbol);

} // namespace kata::baker
