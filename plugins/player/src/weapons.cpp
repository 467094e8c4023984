#include "weapons.hpp"

#include <kata/catalogue.hpp>
#include <kata/format.hpp>
#include <kata/schema.hpp>

#include <algorithm>

namespace kata::player {
namespace {

constexpr int numberedActions = 9;

/// Left of the dash and the potions, which `order` 40 and up are for.
int slotOrderOf(int number) {
  return number <= 3 ? number * 10 : 30 + std::min(number - 3, 9);
}

std::vector<std::string> idsIn(Node written) {
  std::vector<std::string> ids;
  for (const auto& [id, entry] : written.entries()) ids.emplace_back(id.text());
  return ids;
}

/// What makes a weapon the one that it is does not come down from its base.
Weapon derive(Weapon weapon, Node id, Node entry, Problems& problems) {
  weapon.granted = true;
  weapon.remove = false;
  weapon.action = {};
  weapon.slot.label = id.text();
  Reader(problems).readOver(entry, typeOf<Weapon>(), &weapon);
  return weapon;
}

void giveActions(std::vector<Weapon>& weapons) {
  int number = 0;
  for (Weapon& weapon : weapons) {
    if (weapon.action) continue;
    const auto action = [&] { return Name(fmt::format("weapon{}", number)); };
    do ++number;
    while (std::ranges::count(weapons, action(), &Weapon::action) != 0);
    if (number <= numberedActions) weapon.action = action(); // `nextWeapon` reaches the rest
    if (!weapon.source["slot"]["order"]) weapon.slot.order = slotOrderOf(number);
  }
}

} // namespace

std::string WrittenWeapon::schema() {
  return schemaOfChanges(typeOf<Weapon>(), {});
}

std::vector<Weapon> readWeapons(Node written, Problems& problems) {
  std::vector<Derived> entries;
  for (const auto& [id, entry] : written.entries())
    if (entry) entries.push_back({id, entry});

  std::map<Name, Weapon> read;
  for (const auto& [id, entry] : basesFirst(entries, problems)) {
    Weapon weapon;
    const Node base = entry["base"];
    if (base && read.contains(base.text())) {
      weapon = derive(read.at(base.text()), id, entry, problems);
    } else if (base || !entry["image"]) { // what is not whole can only be meant to change another
      const Node unknown = base ? base : id;
      std::vector<std::string> others = idsIn(written);
      std::erase(others, id.text());
      problems.error(unknown, fmt::format("there is no weapon '{}'", unknown.text()),
                     base || !nearestName(id.text(), others).empty()
                         ? suggest(unknown.text(), others)
                         : "to add one, give it a `base`, as in base: sword, or else an `image` "
                           "and every other key");
      continue;
    } else {
      Reader(problems).read(entry, weapon, id.text());
    }
    weapon.id = id.text();
    read.emplace(weapon.id, std::move(weapon));
  }

  std::vector<Weapon> weapons;
  for (const auto& [id, entry] : entries)
    if (const auto found = read.find(id.text()); found != read.end() && !found->second.remove)
      weapons.push_back(found->second);
  giveActions(weapons);
  std::ranges::stable_sort(weapons, {}, [](const Weapon& it) { return it.slot.order; });
  return weapons;
}

} // namespace kata::player
