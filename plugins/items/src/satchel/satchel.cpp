#include "satchel/satchel.hpp"

#include <items/events.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/items.hpp>
#include <kata/spawns.hpp>

#include <utility>

namespace kata::items {
namespace {

Name factOf(Name itemId) {
  return "has." + itemId.str();
}

Name wornFactOf(Name itemId) {
  return "wears." + itemId.str();
}

} // namespace

Satchel::Satchel(Context& game, const ItemFiles& catalogue, int relicSlots)
    : bus_(game.bus), catalogue_(catalogue), relicSlots_(relicSlots) {
  bus_.publishes<Fact, ItemHeld, PotionChosen>();
  game.memory.saved(progress_);
  game.memory.transient("announced", announced_);
}

// A pickup that an event lays out may well keep its old name, so that stays too.
void Satchel::followRenames() {
  const auto pickupNow = [this](Name pickup) {
    return Name(currentPlace(bus_, "items", pickup.text()));
  };
  for (const Name pickup : std::vector(progress_.taken))
    if (const Name now = pickupNow(pickup);
        now != pickup && !List<Name>(progress_.taken).contains(now))
      progress_.taken.push_back(now);
  for (const auto& [pickup, left] : std::map(progress_.leftOver))
    progress_.leftOver.try_emplace(pickupNow(pickup), left);
  for (const auto& [place, nth] : std::exchange(progress_.looted, {}))
    noteLooted(currentPlace(bus_, "loot", place), nth);
}

void Satchel::beginGame() {
  followRenames();
  for (auto& [id, held] : progress_.carried) held = std::min(held, mostOfAnything);
  for (const auto& [id, owed] : std::exchange(progress_.owed, {})) {
    const Item* item = catalogue_.items.find(id);
    if (!item) progress_.owed[id] = owed; // until its mod is back
    if (item && item->kind != Kind::INSTANT) setAside(*item, owed - add(*item, owed));
  }
  announce();
}

int Satchel::count(Name itemId) const {
  const auto found = progress_.carried.find(itemId);
  return found == progress_.carried.end() ? 0 : found->second;
}

std::vector<const Item*> Satchel::carried(std::initializer_list<Kind> kinds) const {
  std::vector<const Item*> found;
  for (const Item& item : catalogue_.items.all)
    if (List<Kind>(kinds).contains(item.kind) && count(item.id) > 0) found.push_back(&item);
  return found;
}

int Satchel::add(const Item& item, int wanted) {
  const int added = std::min(wanted, roomFor(item));
  if (added <= 0) return 0;
  if (item.kind == Kind::GIFT)
    for (const Item* old : carried({Kind::GIFT})) progress_.carried.erase(old->id);
  progress_.carried[item.id] += added;
  if (item.kind == Kind::RELIC) toggle(item.id);
  announce();
  return added;
}

void Satchel::remove(Name itemId, int most) {
  if (most <= 0 || count(itemId) == 0) return;
  progress_.carried[itemId] -= most;
  announce();
}

const Item* Satchel::gift() const {
  const auto gifts = carried({Kind::GIFT});
  return gifts.empty() ? nullptr : gifts.front();
}

const Item* Satchel::potion() const {
  const auto potions = carried({Kind::POTION});
  const auto chosen = std::ranges::find(potions, progress_.potion, &Item::id);
  if (chosen != potions.end()) return *chosen;
  return potions.empty() ? nullptr : potions.front();
}

void Satchel::choosePotion(Name itemId) {
  progress_.potion = itemId;
  announce();
}

void Satchel::cyclePotion() {
  const auto potions = carried({Kind::POTION});
  if (potions.empty()) return;
  const auto next = std::ranges::find(potions, potion()) + 1;
  choosePotion((next == potions.end() ? potions.front() : *next)->id);
}

std::vector<Name> Satchel::worn() const {
  std::vector<Name> found;
  for (const Name id : progress_.worn)
    if (const Item* item = catalogue_.items.find(id);
        item && item->kind == Kind::RELIC && std::ssize(found) < relicSlots_)
      found.push_back(id);
  return found;
}

bool Satchel::toggle(Name relic) {
  const bool putOn = !wears(relic);
  if (putOn && !canWearMore()) return false;
  std::erase(progress_.worn, relic);
  if (putOn) progress_.worn.insert(progress_.worn.begin(), relic);
  announce();
  return true;
}

int Satchel::inForce(const Item& item) const {
  return item.kind == Kind::RELIC && !wears(item.id) ? 0 : count(item.id);
}

int Satchel::leftOf(Name pickup, int count) const {
  if (List<Name>(progress_.taken).contains(pickup)) return 0;
  const auto left = progress_.leftOver.find(pickup);
  return left == progress_.leftOver.end() ? count : left->second;
}

void Satchel::leave(Name pickup, int count) {
  progress_.leftOver.erase(pickup);
  if (count > 0)
    progress_.leftOver[pickup] = count;
  else
    progress_.taken.push_back(pickup);
}

bool Satchel::allowSummonedDrop(Name roomId, int most) {
  if (std::ranges::count(progress_.summonedDrops, roomId) >= most) return false;
  progress_.summonedDrops.push_back(roomId);
  return true;
}

void Satchel::owe(Name itemId, int count) {
  int& owed = progress_.owed[itemId];
  owed = std::min(owed + count, mostOfAnything);
  if (owed <= 0) progress_.owed.erase(itemId);
}

bool Satchel::isLooted(const std::string& place, int nth) const {
  const auto found = progress_.looted.find(place);
  return found != progress_.looted.end() && nth <= found->second;
}

void Satchel::noteLooted(const std::string& place, int nth) {
  int& looted = progress_.looted[place];
  looted = std::max(looted, nth);
}

void Satchel::forgetLooted(Name roomId) {
  std::erase_if(progress_.looted, [&](const auto& it) { return isPlaceIn(roomId, it.first); });
}

void Satchel::forgetRoom(Name roomId) {
  forgetLooted(roomId);
  std::erase_if(progress_.taken, [&](Name pickup) { return isPlaceIn(roomId, pickup.text()); });
  std::erase_if(progress_.leftOver,
                [&](const auto& it) { return isPlaceIn(roomId, it.first.text()); });
  std::erase_if(progress_.surplus, [&](const Surplus& it) { return it.roomId == roomId; });
  std::erase(progress_.summonedDrops, roomId);
}

bool Satchel::setAside(const Item& item, int count, Name roomId, Vec2 at) {
  if (count <= 0 || (item.limit == 1 && item.kind != Kind::POTION)) return false;
  auto heap = std::ranges::find_if(progress_.surplus, [&](const Surplus& it) {
    return it.itemId == item.id && it.roomId == roomId;
  });
  if (heap == progress_.surplus.end())
    heap = progress_.surplus.insert(heap, {item.id, 0, roomId, at});
  heap->count = std::min(heap->count + std::min(count, mostOfAnything), mostOfAnything);
  return true;
}

std::vector<Surplus> Satchel::takeSurplus(Name roomId) {
  std::vector<Surplus> here;
  std::erase_if(progress_.surplus, [&](const Surplus& it) {
    const bool due = (!it.roomId || it.roomId == roomId) && catalogue_.items.find(it.itemId);
    if (due) here.push_back(it);
    return due;
  });
  return here;
}

void Satchel::announce() {
  changed_ = true;
  std::erase_if(progress_.carried, [](const auto& entry) { return entry.second <= 0; });
  std::erase_if(progress_.worn, [this](Name id) { return count(id) == 0; });
  const std::vector<Name> relics = worn();
  for (const Name id : announced_) {
    if (!List<Name>(relics).contains(id)) bus_.withdraw<Fact>(wornFactOf(id));
    if (progress_.carried.contains(id)) continue;
    bus_.withdraw<ItemHeld>(id);
    bus_.withdraw<Fact>(factOf(id));
  }
  announced_.clear();
  for (const auto& [id, held] : progress_.carried) {
    bus_.retain(ItemHeld{id, held});
    bus_.retain(Fact{factOf(id), static_cast<double>(held)});
    announced_.push_back(id);
  }
  for (const Name id : relics) bus_.retain(Fact{wornFactOf(id)});

  // Settled here, so that finding another sort of potion never changes what the key drinks.
  const Item* chosen = potion();
  progress_.potion = chosen ? chosen->id : Name();
  if (chosen)
    bus_.retain(PotionChosen{chosen->id});
  else
    bus_.withdraw<PotionChosen>();
}

} // namespace kata::items
