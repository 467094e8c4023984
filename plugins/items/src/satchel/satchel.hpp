#pragma once

#include "item_files.hpp"

#include <kata/math.hpp>

#include <utility>

namespace kata::items {

/// What the player has won and had no room for. It lies on the floor until there is some.
struct Surplus {
  Name itemId;
  int count = 0;
  Name roomId; ///< none if it has yet to be set down, at the player's feet
  Vec2 at;

  static constexpr std::array rules{mentions("itemId", "items"), mentions("roomId", "rooms")};
};
KATA_STRUCT(Surplus, (itemId, count, roomId, at));

/// What is saved. It holds ids alone, and keeps those that no content defines any longer.
struct Progress {
  std::map<Name, int> carried;
  Name potion;
  std::vector<Name> taken;         ///< pickups
  std::vector<Name> summonedDrops; ///< a room's id, once for each summoned enemy that left loot
  std::map<Name, int> owed;        ///< loot on the floor, which a loaded game hands over
  std::map<Name, int> leftOver;    ///< by pickup, what there was no room for
  std::vector<Surplus> surplus;    ///< but for what is `owed`
  /// By "room/table@x,y", how many of those that spawn there in one visit have left that loot.
  std::map<std::string, int> looted;
  std::vector<Name> worn; ///< relics, the last put on first

  static constexpr std::array rules{mentions("carried", "items"), mentions("potion", "items"),
                                    mentions("summonedDrops", "rooms"), mentions("owed", "items"),
                                    mentions("worn", "items")};
};
KATA_STRUCT(Progress,
            (carried, potion, taken, summonedDrops, owed, leftOver, surplus, looted, worn));

/// What the player carries. It keeps `itemHeld`, `potionChosen` and the facts has.<itemId> and
/// wears.<itemId> true.
class Satchel {
public:
  Satchel(Context& game, const ItemFiles& catalogue, int relicSlots);

  /// The progress has just been restored or reset.
  void beginGame();

  int count(Name itemId) const;
  const std::map<Name, int>& counts() const { return progress_.carried; }
  /// Whether those may have changed since it was last asked.
  bool takeChange() { return std::exchange(changed_, false); }
  int roomFor(const Item& item) const { return std::max(item.limit - count(item.id), 0); }
  /// In the catalogue's order.
  std::vector<const Item*> carried(std::initializer_list<Kind> kinds) const;
  /// Returns how many there was room for. A gift takes the place of the last, and a relic is put
  /// on if there is a place for it.
  int add(const Item& item, int wanted);
  void remove(Name itemId, int most);

  /// Null if none is carried.
  const Item* gift() const;
  const Item* potion() const;
  void choosePotion(Name itemId);
  void cyclePotion();

  /// No more than there are places for, whatever a save says.
  std::vector<Name> worn() const;
  bool wears(Name itemId) const { return List<Name>(worn()).contains(itemId); }
  bool canWearMore() const { return std::ssize(worn()) < relicSlots_; }
  /// Takes a relic off, or puts it on. False if there is no place for it.
  bool toggle(Name relic);
  /// How many of them give their `bonus`.
  int inForce(const Item& item) const;

  /// How many still lie at a pickup that began with `count`.
  int leftOf(Name pickup, int count) const;
  void leave(Name pickup, int count);
  /// Counts a summoned enemy's loot against its room, unless that has had its `most`.
  bool allowSummonedDrop(Name roomId, int most);
  /// Notes loot that has fallen, or with a negative count, that lies there no longer.
  void owe(Name itemId, int count);
  /// Whether the `nth` to spawn at a place in one visit has left its loot in an earlier one.
  bool isLooted(const std::string& place, int nth) const;
  void noteLooted(const std::string& place, int nth);
  void forgetLooted(Name roomId);
  /// That, and its pickups and all that was left lying there.
  void forgetRoom(Name roomId);

  /// Keeps them, unless it is a thing of which one is all that there is. Returns whether it does.
  bool setAside(const Item& item, int count, Name roomId = {}, Vec2 at = {});
  /// Hands over what belongs on the floor of this room.
  std::vector<Surplus> takeSurplus(Name roomId);

private:
  void followRenames();
  void announce();

  Bus& bus_;
  const ItemFiles& catalogue_;
  int relicSlots_;
  Progress progress_;
  std::vector<Name> announced_;
  bool changed_ = true;
};

} // namespace kata::items
