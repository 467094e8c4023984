#include "art/palette.hpp"

#include <array>
#include <string_view>

namespace kata::baker {
namespace {

/// Dark to light. Shadows lean to violet and highlights to yellow, so ramps can be chained.
struct Ramp {
  std::string_view symbols;
  std::array<Colour, 7> colours;
};

constexpr std::array<Ramp, 13> ramps{{
    {".kKw", {clear, 0x0d0a14ff, 0x1a1626ff, 0xfffdf5ff}}, // clear, outline, gloom, white
    {"123456", {0x222438ff, 0x2f344cff, 0x424b66ff, 0x5d6a85ff, 0x8797abff, 0xbccbd6ff}}, // slate
    {"abcde", {0x40333bff, 0x63504cff, 0x8c7460ff, 0xb69b76ff, 0xdcc697ff}},              // sand
    {"fghi", {0x331d24ff, 0x57322bff, 0x804d32ff, 0xab7342ff}},                           // wood
    {"lmno", {0x6f6576ff, 0xa1959aff, 0xcfc4b6ff, 0xf0e8d2ff}},                           // bone
    {"pqrs", {0x7d4040ff, 0xb8694fff, 0xe39b6dff, 0xf8c99aff}},                           // skin
    {"ABCDE", {0x5e3620ff, 0x96591fff, 0xcc8a2aff, 0xf2bf47ff, 0xfff0a0ff}},              // bronze
    {"FGHIJL", {0x3f0f26ff, 0x731630ff, 0xb02334ff, 0xe04638ff, 0xf7802fff, 0xffb93fff}}, // fire
    {"MNOPQ", {0x172e2eff, 0x24523aff, 0x3f8240ff, 0x7bbd45ff, 0xccee70ff}},              // moss
    {"STUVW", {0x123347ff, 0x175e6eff, 0x23999aff, 0x52d9c3ff, 0xbafbe6ff}},              // teal
    {"tuvxy", {0x26173fff, 0x432468ff, 0x6e3799ff, 0xa65bd1ff, 0xe0a3f5ff}},              // violet
    {"789", {0x233a80ff, 0x356cc4ff, 0x6db4f2ff}},                                        // blue
    // Translucent: deep and soft shadow; white, warm, red, teal and violet glow.
    {"_-*+!~^",
     {0x0d0a1490, 0x0d0a1448, 0xfffdf560, 0xffb93f60, 0xe0463860, 0x52d9c360, 0xa65bd160}},
}};

} // namespace

std::optional<Colour> paletteColour(char symbol) {
  for (const Ramp& ramp : ramps) {
    const auto shade = ramp.symbols.find(symbol);
    if (shade != std::string_view::npos) return ramp.colours[shade];
  }
  return std::nullopt;
}

} // namespace kata::baker
