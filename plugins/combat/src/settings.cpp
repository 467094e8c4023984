#include "settings.hpp"

#include <kata/atlas.hpp>

namespace kata::combat {

void checkArt(Context& game, const Settings& settings) {
  Images images(game);
  const Node written = game.settingsNode();
  const std::string image = settings.image.str();
  if (!images.atlas(image) && !images.check(written.at("image"), image)) return;
  const auto check = [&](const char* group, const char* key, Name animation) {
    images.check(written.at(group).at(key), image, animation.text());
  };
  check("statuses", "animation", settings.statuses.animation);
  check("statuses", "icon", settings.statuses.icon);
  check("hits", "criticalAnimation", settings.hits.criticalAnimation);
  check("hits", "blockAnimation", settings.hits.blockAnimation);
  check("hits", "animation", settings.hits.animation);
  check("shots", "animation", settings.shots.animation);
  check("shots", "impact", settings.shots.impact);
}

} // namespace kata::combat
