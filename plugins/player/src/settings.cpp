#include "settings.hpp"

#include "actions.hpp"

#include <kata/atlas.hpp>
#include <kata/definitions.hpp>
#include <kata/format.hpp>

namespace kata::player {
namespace {

void checkKeys(Context& game, const Settings& settings) {
  std::vector<Name> taken(actions::all.begin(), actions::all.end());
  for (const auto& [name, weapon] : settings.weapons) {
    if (List<Name>(taken).contains(weapon.action))
      game.problems.error(weapon.source.at("action"),
                          fmt::format("the action '{}' of weapon '{}' already has another use",
                                      weapon.action, name),
                          "give each weapon an action of its own");
    taken.push_back(weapon.action);
  }
}

void checkSlot(Images& images, const Slot& slot) {
  images.check(slot.source, slot.image.str(), slot.icon.text());
}

void checkWeapon(Images& images, const Weapon& weapon) {
  const std::string image = weapon.image.str();
  checkSlot(images, weapon.slot);
  if (!images.check(weapon.source.at("image"), image, weapon.animation.text())) return;
  for (const Attack* attack : {&weapon.quick, &weapon.heavy}) {
    if (attack->trail) images.check(attack->source.at("trail"), image, attack->trail.text());
    if (attack->shot)
      images.check(attack->source.at("shot"), image, attack->shot->animation.text());
  }
}

void checkHero(Images& images, Node where, const std::string& image) {
  if (!images.check(where, image, "death")) return;
  images.check(where, image, "hurt");
  for (const char* pose : {"idle", "run", "attack", "dash"})
    for (const char* view : {"down", "up", "side"})
      images.check(where, image, fmt::format("{}_{}", pose, view));
}

} // namespace

void checkSettings(Context& game, const Settings& settings) {
  keepCategory(game, {"weapons", "weapon"});
  for (const auto& [name, weapon] : game.settingsNode()["weapons"].entries())
    if (weapon) define(game, "weapons", name.text(), name);
  checkKeys(game, settings);
  Images images(game);
  checkHero(images, game.settingsNode()["look"].at("image"), settings.look.image.str());
  const Dash& dash = settings.dash;
  images.check(game.settingsNode().at("dash").at("dust"), dash.dustImage.str(), dash.dust.text());
  checkSlot(images, dash.slot);
  for (const auto& [name, weapon] : settings.weapons) checkWeapon(images, weapon);
}

} // namespace kata::player
