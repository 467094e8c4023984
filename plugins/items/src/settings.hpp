#pragma once
// plugin.yaml says what each setting means.

#include <kata/context.hpp>

namespace kata::items {

struct PickupSettings {
  float range = 0;
  int priority = 0;
  float lift = 0;
  float bob = 0;
  float shadow = 0;
  float glowRadius = 0;
  Name beacon;

  static constexpr std::array rules{between("range", 0.1, 20), between("lift", 0, 3),
                                    between("bob", 0, 1), between("shadow", 0, 2),
                                    between("glowRadius", 0, 20)};
};
KATA_STRUCT(PickupSettings, (range, priority, lift, bob, shadow, glowRadius, beacon));

struct LootSettings {
  int mostPieces = 1;
  float scatter = 0;
  float scatterTime = 0;
  float bounce = 0;
  float restTime = 0;
  float pullRange = 0;
  float acceleration = 1;
  float reach = 0;
  int summonedDrops = 0;

  static constexpr std::array rules{
      between("mostPieces", 1, 100),    between("scatter", 0, 20),  between("scatterTime", 0, 10),
      between("bounce", 0, 10),         between("restTime", 0, 60), between("pullRange", 0, 2000),
      between("acceleration", 1, 1000), between("reach", 0.05, 10), atLeast("summonedDrops", 0)};
};
KATA_STRUCT(LootSettings, (mostPieces, scatter, scatterTime, bounce, restTime, pullRange,
                           acceleration, reach, summonedDrops));

struct Colors {
  Color text;
  Color bright;
  Color accent;
  Color faint;
  Color good;
  Color alarm;
  Color shade;
  Color track;
};
KATA_STRUCT(Colors, (text, bright, accent, faint, good, alarm, shade, track));

struct Sounds {
  Name coin;
  Name pickup;
  Name treasure;
  Name open;
  Name close;
  Name move;
  Name choose;
  Name buy;
  Name refuse;
  Name ready;
};
KATA_STRUCT(Sounds, (coin, pickup, treasure, open, close, move, choose, buy, refuse, ready));

struct Wording {
  std::string several, take, received, full, setDown, noPotion, noGift, unhurt, tooHealthy,
      potionLabel;
  std::string inventory, health, potions, arms, treasures, quest, emptySlot, inventoryHint;
  std::string carried, carriedOf, tier, chosen, choose, giftKey, cooldown;
  std::string shopHint, buy, accept, free, held, soldOut, haveAll, bought, accepted, tooDear;

  static constexpr std::array rules{
      allForPlayers(),       forPlayers("inventoryHint", 80), forPlayers("shopHint", 80),
      forPlayers("free", 8), forPlayers("held", 8),           forPlayers("soldOut", 8)};
};
KATA_STRUCT(Wording,
            (several, take, received, full, setDown, noPotion, noGift, unhurt, tooHealthy,
             potionLabel, inventory, health, potions, arms, treasures, quest, emptySlot,
             inventoryHint, carried, carriedOf, tier, chosen, choose, giftKey, cooldown, shopHint,
             buy, accept, free, held, soldOut, haveAll, bought, accepted, tooDear));

struct RelicWording {
  std::string heading, wear, takeOff, noPlace, inFight, stowed;

  static constexpr std::array rules{allForPlayers(64)};
};
KATA_STRUCT(RelicWording, (heading, wear, takeOff, noPlace, inFight, stowed));

struct Settings {
  Name currency;
  Name image;
  float potionDelay = 0;
  float labelTime = 0;
  int potionSlot = 0;
  int giftSlot = 0;
  PickupSettings pickups;
  LootSettings loot;
  Colors colors;
  Sounds sounds;
  Wording text;
  int relicSlots = 0;
  RelicWording relicText;

  static constexpr std::array rules{
      required("currency"),        mentions("currency", "items", KATA_ERROR),
      required("image"),           between("potionDelay", 0.02, 60),
      between("labelTime", 0, 60), between("relicSlots", 0, 99)};
};
KATA_STRUCT(Settings, (currency, image, potionDelay, labelTime, potionSlot, giftSlot, pickups, loot,
                       colors, sounds, text, relicSlots, relicText));

} // namespace kata::items
