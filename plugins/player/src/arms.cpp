#include "arms.hpp"

#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <player/events.hpp>

namespace kata::player {

Arms::Arms(Context& game, const Settings& settings, Progress& progress)
    : game_(game), settings_(settings), progress_(progress) {}

bool Arms::has(const Weapon& weapon) const {
  const auto granted = progress_.granted.find(weapon.id);
  return granted == progress_.granted.end() ? weapon.granted : granted->second;
}

Name Arms::inHand() const {
  for (const Name id : {progress_.weapon, settings_.startWeapon})
    if (const Weapon* weapon = settings_.weapon(id); weapon && has(*weapon)) return id;
  for (const Weapon& weapon : settings_.armoury)
    if (has(weapon)) return weapon.id;
  return {};
}

const Weapon* Arms::asked(Name id) const {
  const Weapon* found = settings_.weapon(id);
  if (!found)
    game_.log.warning(fmt::format("there is no weapon '{}': {}", id,
                                  suggest(id.text(), idsOf(settings_.armoury))));
  return found;
}

void Arms::grant(Entity hero, Name id, bool granted) {
  if (!asked(id)) return;
  const Name before = inHand();
  if (!progress_.weapon) progress_.weapon = before; // so that a gift does not change what is held
  progress_.granted[id] = granted;
  if (inHand() != before) game_.bus.publish(WeaponChanged{hero, inHand()});
}

void Arms::equip(Entity hero, Name id) {
  const Weapon* wanted = asked(id);
  if (!wanted || !has(*wanted) || id == inHand()) return;
  progress_.weapon = id;
  game_.bus.publish(WeaponChanged{hero, id});
  if (wanted->sound) game_.bus.publish(PlaySound{wanted->sound, hero});
}

void Arms::equipNext(Entity hero) {
  const std::vector<Weapon>& all = settings_.armoury;
  const auto held = std::ranges::find(all, inHand(), &Weapon::id) - all.begin();
  for (std::ptrdiff_t step = 1; step < std::ssize(all); ++step)
    if (const Weapon& next = all[(held + step) % std::ssize(all)]; has(next))
      return equip(hero, next.id);
}

} // namespace kata::player
