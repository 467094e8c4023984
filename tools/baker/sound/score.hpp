#pragma once

#include "sound/layer.hpp"

#include <memory>

namespace kata::baker {

/// One sounding of a layer.
struct Stroke {
  std::shared_ptr<const Layer> layer;
  Note note;
  double at = 0;
  double gain = 1;
  double pan = 0;
  std::uint32_t seed = 0;
};

struct Reverb {
  double share = 0; ///< its level against the dry sound's
  double seconds = 0;
};

/// All that a recipe says.
struct Score {
  std::vector<Stroke> strokes;
  Reverb reverb;
  double loudness = -18;
  double loopSeconds = 0; ///< above 0 for music
};

/// Throws SourceError.
Score readScore(std::string_view recipe);

/// The instruments that every recipe has, written as a recipe.
extern const std::string_view standardInstruments;

} // namespace kata::baker
