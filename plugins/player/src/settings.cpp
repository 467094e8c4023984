#include "settings.hpp"

#include <kata/atlas.hpp>
#include <kata/controls.hpp>
#include <kata/definitions.hpp>
#include <kata/events/player.hpp>
#include <kata/format.hpp>

namespace kata::player {
namespace {

void checkKeys(Context& game, const Settings& settings) {
  std::vector<Name> taken;
  for (const StandardAction& standard : standardActions())
    if (!standard.action.starts_with("weapon")) taken.emplace_back(standard.action);
  for (const Weapon& weapon : settings.armoury) {
    if (weapon.action && List<Name>(taken).contains(weapon.action))
      game.problems.error(weapon.source.at("action"),
                          fmt::format("the action '{}' of weapon '{}' already has another use",
                                      weapon.action, weapon.id),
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

Settings readSettings(Context& game) {
  auto settings = game.settings<Settings>();
  settings.armoury = readWeapons(game.settingsNode()["weapons"], game.problems);
  return settings;
}

void checkSettings(Context& game, const Settings& settings) {
  keepCategory(game, {"weapons", "weapon"});
  for (const auto& [id, weapon] : game.settingsNode()["weapons"].entries())
    define(game, settings.weapon(id.text()) ? "weapons" : "removed.weapons", id.text(), id);
  onMention(game, "events", [&game](std::string_view event, Node fields) {
    const bool asks =
        event == identityOf<GrantWeapon>.name || event == identityOf<EquipWeapon>.name;
    if (const Node weapon = fields["weapon"]; !weapon.text().starts_with('$'))
      game.problems.mention("weapons", weapon, asks ? KATA_FLAW : KATA_NOTICE);
  });
  // One that has been removed is no mistake: the hero then begins with the first that it has.
  if (!settings.weapons.contains(settings.startWeapon))
    game.problems.mention("weapons", game.settingsNode()["startWeapon"], KATA_ERROR);
  checkKeys(game, settings);
  Images images(game);
  checkHero(images, game.settingsNode()["look"].at("image"), settings.look.image.str());
  const Dash& dash = settings.dash;
  images.check(game.settingsNode().at("dash").at("dust"), dash.dustImage.str(), dash.dust.text());
  for (const Slot* slot : {&dash.slot, &settings.attackSlot, &settings.heavyAttackSlot})
    checkSlot(images, *slot);
  for (const Weapon& weapon : settings.armoury) checkWeapon(images, weapon);
}

} // namespace kata::player
