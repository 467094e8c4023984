#include "scenery/decor.hpp"

#include "reading/room.hpp"
#include "scenery/tiling.hpp"

#include <kata/format.hpp>
#include <kata/schema.hpp>

namespace kata::rooms {

struct DecorFile {
  std::vector<Theme> themes;
  std::vector<Prop> props;
  std::vector<ExitLook> exitLooks;
};
KATA_STRUCT(DecorFile, (themes, props, exitLooks));

namespace {

template <class T>
void gather(const std::vector<T>& things, std::map<Name, T>& into, std::string_view what,
            Problems& problems) {
  for (const T& thing : things) {
    if (!thing.id) continue;
    const auto [earlier, fresh] = into.emplace(thing.id, thing);
    if (fresh) continue;
    problems.error(thing.source.at("id"),
                   fmt::format("the {} '{}' is already defined at {}", what, thing.id,
                               earlier->second.source.place()),
                   "give it another id, or change the first with a .patch.yaml file");
  }
}

template <class T>
void checkAmong(const std::map<Name, T>& known, Name id, Node where, std::string_view what,
                Problems& problems) {
  if (id && !known.contains(id))
    problems.error(where, fmt::format("unknown {} '{}'", what, id),
                   suggest(id.text(), idsOf(known)));
}

} // namespace

void Decor::load() {
  describeFolder<DecorFile>(game_, "decor");
  for (const std::string& id : game_.content.ids("decor")) {
    DecorFile file;
    game_.content.read(game_.content.document("decor/" + id + ".yaml"), typeOf<DecorFile>(), &file);
    gather(file.themes, themes_, "theme", game_.problems);
    gather(file.props, props_, "prop", game_.problems);
    gather(file.exitLooks, exitLooks_, "exit look", game_.problems);
  }
  Images images(game_);
  for (const auto& [id, theme] : themes_) checkParts(theme, images);
  for (const auto& [id, prop] : props_)
    if (!prop.image.empty()) images.check(prop.source, prop.image, prop.animation);
  for (const auto& [id, look] : exitLooks_) {
    checkProp(look.open, look.source.at("open"));
    checkProp(look.shut, look.source.at("shut"));
  }
}

void Decor::checkParts(const Theme& theme, Images& images) const {
  checkExitLook(theme.wallExit, theme.source.at("wallExit"));
  checkExitLook(theme.floorExit, theme.source.at("floorExit"));
  checkSound(theme.music, theme.source.at("music"));
  checkProp(theme.sconce, theme.source.at("sconce"));
  const std::vector<std::string> regions = tileRegions();
  for (const auto& [region, weights] : theme.source["weights"].entries())
    if (std::ranges::count(regions, region.text()) == 0)
      game_.problems.error(region, fmt::format("unknown tile region '{}'", region.text()),
                           suggest(region.text(), regions));
  const Node where = theme.source.at("tiles");
  if (theme.tiles.empty() || !images.check(where, theme.tiles)) return;
  for (const std::string& region : regions) images.check(where, theme.tiles, region);
}

void Decor::checkTheme(Name id, Node where) const {
  checkAmong(themes_, id, where, "theme", game_.problems);
}

void Decor::checkProp(Name id, Node where) const {
  checkAmong(props_, id, where, "prop", game_.problems);
}

void Decor::checkExitLook(Name id, Node where) const {
  checkAmong(exitLooks_, id, where, "exit look", game_.problems);
}

void Decor::checkSound(Name path, Node where) const {
  if (path && !game_.content.exists(path.text()))
    game_.problems.flaw(where, fmt::format("there is no sound '{}'", path),
                        suggest(path.text(), game_.content.list("sounds")));
}

} // namespace kata::rooms
