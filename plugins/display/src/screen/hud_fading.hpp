#pragma once

#include "world/subjects.hpp"

namespace kata::display {

/// How far each piece of the HUD gives way to what is beneath it, from 0 to 1. Pieces that touch
/// fade as one, and begin to as something comes near, so that nothing flickers.
inline std::vector<float> givingWay(std::span<const Area> pieces,
                                    std::span<const Subject> subjects) {
  constexpr float fadesOver = 8; // pixels
  constexpr float touching = 1;
  // What covers most of the canvas is meant to.
  const auto isVeil = [](const Area& it) {
    return it.size().x * it.size().y > canvasSize.x * canvasSize.y / 4;
  };
  std::vector<float> shares(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i)
    for (const Subject& subject : subjects)
      if (!isVeil(pieces[i]))
        shares[i] = std::max(shares[i], fraction(-pieces[i].gapTo(subject.area) / fadesOver));
  for (bool spreading = true; std::exchange(spreading, false);)
    for (std::size_t from = 0; from < pieces.size(); ++from)
      for (std::size_t to = 0; shares[from] > 0 && to < pieces.size(); ++to)
        if (shares[to] < shares[from] && !isVeil(pieces[to]) &&
            pieces[from].gapTo(pieces[to]) < touching) {
          shares[to] = shares[from];
          spreading = true;
        }
  return shares;
}

} // namespace kata::display
