#include "scenery/decor.hpp"

#include "scenery/tiling.hpp"

#include <kata/format.hpp>

namespace kata::rooms {

void Decor::load() {
  gather(game_, "decor", {&themes_, &props_, &exitLooks_});
  Images images(game_);
  for (const Theme& theme : themes_.all) checkParts(theme, images);
  for (const Prop& prop : props_.all)
    if (!prop.image.empty()) images.check(prop.source, prop.image, prop.animation);
}

void Decor::checkParts(const Theme& theme, Images& images) const {
  checkSound(theme.music, theme.source.at("music"));
  const std::vector<std::string> regions = tileRegions();
  for (const auto& [region, weights] : theme.source["weights"].entries())
    if (std::ranges::count(regions, region.text()) == 0)
      game_.problems.error(region, fmt::format("unknown tile region '{}'", region.text()),
                           suggest(region.text(), regions));
  const Node where = theme.source.at("tiles");
  if (theme.tiles.empty() || !images.check(where, theme.tiles)) return;
  for (const std::string& region : regions) images.check(where, theme.tiles, region);
}

void Decor::checkSound(Name path, Node where) const {
  if (path && !game_.content.exists(path.text()))
    game_.problems.flaw(where, fmt::format("there is no sound '{}'", path),
                        suggest(path.text(), game_.content.list("sounds")));
}

} // namespace kata::rooms
