#pragma once
// What the files under items/ hold. docs/content/items.md says what each key means.

#include <kata/traits.hpp>

namespace kata::items {

/// No count or price is higher, so that sums cannot overflow and numbers fit on screen.
inline constexpr int mostOfAnything = 99999;

enum class Kind { QUEST, TREASURE, UPGRADE, POTION, GIFT, INSTANT, COIN, RELIC };
KATA_ENUM(Kind, (QUEST, TREASURE, UPGRADE, POTION, GIFT, INSTANT, COIN, RELIC));

/// What each one that is carried adds. `maxHealth` and `damage` are short for two modifiers.
struct Bonus : Traits {
  float maxHealth = 0;
  float damage = 0;
  Name weapon;
  Node source;

  static constexpr std::array rules{between("maxHealth", 0, 10000), between("damage", 0, 100),
                                    mentions("weapon", "weapons", KATA_NOTICE)};
};
KATA_STRUCT_EXTENDS(Bonus, Traits, (maxHealth, damage, weapon));

struct Blast {
  float radius = 1;
  float damage = 0;
  float knockback = 0;
  Effect effect = Effect::NONE;
  bool interrupts = false;
  Name damageType;

  static constexpr std::array rules{required("radius"), between("radius", 0.1, 100),
                                    between("damage", 0, 100000), between("knockback", 0, 12),
                                    dealsDamageType};
};
KATA_STRUCT(Blast, (radius, damage, knockback, effect, interrupts, damageType));

struct UseLook {
  Name image;
  Name burst;
  float burstTime = 0.5F;
  Name aura;
  Color wash = transparent;
  float shake = 0;
  Node source;

  static constexpr std::array rules{between("burstTime", 0.05, 10), between("shake", 0, 2)};
};
KATA_STRUCT(UseLook, (image, burst, burstTime, aura, wash, shake));

struct Use : Traits {
  float heal = 0;
  std::optional<Blast> blast;
  float seconds = 0;
  bool unseen = false;
  bool invulnerable = false;
  float cooldown = 0;
  float belowHealth = 1;
  std::vector<Node> publish;
  Name sound;
  UseLook look;
  Node source;

  bool lasts() const { return hasTraits() || unseen || invulnerable; }
  bool onlyHeals() const { return heal > 0 && !blast && !lasts() && publish.empty(); }

  static constexpr std::array rules{between("heal", 0, 100000), between("seconds", 0, 3600),
                                    between("cooldown", 0, 3600), between("belowHealth", 0.01, 1)};
};
KATA_STRUCT_EXTENDS(Use, Traits,
                    (heal, blast, seconds, unseen, invulnerable, cooldown, belowHealth, publish,
                     sound, look));

struct Item {
  Name id;
  std::string name;
  Name texture;
  Name animation;
  Kind kind = Kind::QUEST;
  std::string summary;
  std::string description;
  Color color{255, 226, 160};
  int limit = mostOfAnything;
  Bonus bonus;
  Use use;
  Node source;
  int artWidth = 1; ///< pixels, measured from the texture
  int artHeight = 1;

  bool usable() const {
    return kind == Kind::POTION || kind == Kind::GIFT || kind == Kind::INSTANT;
  }

  static constexpr std::array rules{required("id"),
                                    required("name"),
                                    required("texture"),
                                    between("limit", 1, mostOfAnything),
                                    forPlayers("name", 25),
                                    forPlayers("summary", 100),
                                    forPlayers("description", 200)};
};
KATA_STRUCT(Item,
            (id, name, texture, animation, kind, summary, description, color, limit, bonus, use));

/// What `ActiveTraits` knows an item's `use` by. Its `bonus` goes by its id.
inline Name useOf(Name itemId) {
  return itemId.str() + ".use";
}

struct LootLine {
  std::vector<Name> itemId; ///< one of these, evenly
  float chance = 1;
  int count = 1;
  int upTo = 0;
  Node source;

  static constexpr std::array rules{required("itemId"), mentions("itemId", "items", KATA_ERROR),
                                    between("chance", 0, 1), between("count", 1, mostOfAnything),
                                    between("upTo", 1, mostOfAnything)};
};
KATA_STRUCT(LootLine, (itemId, chance, count, upTo));

struct LootTable {
  Name id;
  std::vector<Name> kinds;
  std::vector<LootLine> drops;
  bool checkpoint = false;
  Node source;

  // A table may well outlive the plugin whose enemy it is for.
  static constexpr std::array rules{required("id"), mentions("kinds", "kinds", KATA_NOTICE)};
};
KATA_STRUCT(LootTable, (id, kinds, drops, checkpoint));

struct Ware {
  Name id; ///< the item's, so that a patch can find the ware
  std::vector<int> price;
  When when;
  Node source;

  /// The last price stands for all further ones.
  int priceWith(int carried) const {
    return price.empty() ? 0 : price[std::min<std::size_t>(carried, price.size() - 1)];
  }

  static constexpr std::array rules{required("id"), mentions("id", "items", KATA_ERROR)};
};
KATA_STRUCT(Ware, (id, price, when));

struct Shop {
  Name id;
  std::string title;
  std::string greeting;
  std::vector<Ware> wares;
  Node source;

  static constexpr std::array rules{required("id"), required("title"), required("wares"),
                                    forPlayers("title", 60), forPlayers("greeting", 80)};
};
KATA_STRUCT(Shop, (id, title, greeting, wares));

/// The `with` of a room's item spawn.
struct PickupOptions {
  int count = 1;

  static constexpr std::array rules{between("count", 1, mostOfAnything)};
};
KATA_STRUCT(PickupOptions, (count));

} // namespace kata::items
