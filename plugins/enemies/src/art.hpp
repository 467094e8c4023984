#pragma once

#include <kata/atlas.hpp>
#include <kata/behaviours.hpp>

namespace kata::enemies {

/// Reports the art that a kind's behaviours need, and that its settings or a variant's lack.
template <class... Behaviour>
void checkArt(Context& game, const CreatureSettings& settings, Node written,
              const Behaviour&... used) {
  if (!settings.image) return;
  Images images(game);
  for (const auto& needed : {used.art()..., std::vector<behaviours::Art>{{"stunned"}}})
    for (const auto& [animation, image] : needed)
      images.check(image ? written.at("shot").at("look").at("image") : written.at("image"),
                   (image ? image : settings.image).str(), animation.text());
  if (settings.riseTime > 0) images.check(written.at("image"), settings.image.str(), "rise");
}

} // namespace kata::enemies
