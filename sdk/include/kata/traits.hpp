#pragma once
// `modifiers`, `triggers` and `immune`: the one way in which an item, a status, a
// creature or a room changes the rules for whoever bears it. docs/content/rules.md has the keys.
//
//   struct Blessing : Traits { Name id; };
//   KATA_STRUCT_EXTENDS(Blessing, Traits, (id));
//
//   traits.define(blessing.id, blessing); // in `check`
//   traits.grant(player, blessing.id);
//   traits.poll();                        // in `think`

#include <kata/conditions.hpp>
#include <kata/context.hpp>
#include <kata/events/effects.hpp>

namespace kata {

/// For a content struct's `damageType`: whatever something deals is a type that modifiers may name.
inline constexpr Rule dealsDamageType = mentions("damageType", "dealtDamage");

/// A `Modifier` as content writes it.
struct WrittenModifier {
  Name id; ///< for patches
  Stat stat = Stat::MOVE_SPEED;
  float factor = 1;
  float add = 0;
  float chance = 1;
  bool blocks = false;
  int charges = 0;
  Name group;
  Name damageType;
  Name via;
  Name weapon;
  Node source;

  static constexpr std::array rules{required("stat"),
                                    between("factor", 0, 1000),
                                    between("add", -1e6, 1e6),
                                    between("chance", 0, 1),
                                    between("charges", 0, 1e6),
                                    mentions("damageType", "damageTypes", KATA_NOTICE),
                                    mentions("via", "means", KATA_NOTICE),
                                    mentions("weapon", "weapons", KATA_NOTICE)};
};
KATA_STRUCT(WrittenModifier,
            (id, stat, factor, add, chance, blocks, charges, group, damageType, via, weapon));

/// Tiles from (x, y) to the north-east, or with a `radius` a circle round it.
struct TriggerArea {
  float x = 0;
  float y = 0;
  float width = 1;
  float height = 1;
  float radius = 0;
  Name room; ///< any, if empty

  static constexpr std::array rules{required("x"),        required("y"),
                                    positive("width"),    positive("height"),
                                    atLeast("radius", 0), mentions("room", "rooms")};
};
KATA_STRUCT(TriggerArea, (x, y, width, height, radius, room));

/// Sets facts and publishes events at a moment of its bearer's, on any event, every so often, or
/// else once, as soon as its `when` holds.
struct Trigger {
  /// What a trigger causes can set off others, in a chain of up to so many.
  static constexpr int deepestChain = 4;
  /// What all triggers together may publish in one phase of a tick.
  static constexpr std::uint32_t mostEvents = 2000;
  /// How many entities that one plugin's triggers have minted may exist at once.
  static constexpr std::size_t mostMinted = 500;

  Name id; ///< for patches
  Node on;
  float every = 0;
  When when;
  std::optional<TriggerArea> area; ///< the player must be in it
  bool requiresClear = false;
  float chance = 1;
  float cooldown = 0;
  bool once = false; ///< in a playthrough
  Node set;
  std::vector<Node> publish;
  Node source;

  static constexpr std::array rules{between("every", 0.05, 3600), between("chance", 0, 1),
                                    between("cooldown", 0, 3600)};
};
KATA_STRUCT(Trigger,
            (id, on, every, when, area, requiresClear, chance, cooldown, once, set, publish));

struct Traits {
  std::vector<WrittenModifier> modifiers;
  std::vector<Trigger> triggers;
  std::vector<Effect> immune;

  bool hasTraits() const { return !modifiers.empty() || !triggers.empty() || !immune.empty(); }
  /// Adds those of a base, but for a modifier whose stat and blows one of these has, and a trigger
  /// whose `id` one of these has.
  void inherit(const Traits& base);
};
KATA_STRUCT(Traits, (modifiers, triggers, immune));
extern template const KataType& typeOf<Traits>(); // the SDK's library holds it

/// Keeps traits in force on their bearers, also through a hot reload. A plugin has one, which it
/// first asks for in its constructor.
class ActiveTraits {
public:
  static ActiveTraits& of(Context& game) { return game.shared<ActiveTraits>(); }
  explicit ActiveTraits(Context& game);
  ~ActiveTraits();
  ActiveTraits(const ActiveTraits&) = delete;
  ActiveTraits& operator=(const ActiveTraits&) = delete;

  /// Checks and compiles them, in place of any of that name. Their modifiers' tags start with it.
  void define(Name name, const Traits& traits);
  /// For traits whose nodes are about to be freed.
  void forget(Name name);

  /// Puts them in force `count` times over, until the bearer is removed. The same count again
  /// changes nothing, and 0 takes them away, with the allies that their triggers have spawned.
  void grant(Entity bearer, Name name, int count = 1);
  /// Retains their modifiers anew, which refills their charges.
  void renew(Entity bearer, Name name);
  /// The names of all that it has been granted.
  std::vector<Name> borneBy(Entity bearer) const;
  /// The tags of their modifiers that have charges.
  std::vector<Name> chargedTags(Name name) const;

  /// Tries the triggers that have no `on`. It acts once a tick, however often it is called.
  void poll();

  /// For `rooms`. Triggers with neither `on` nor `every` are then postponed as a room's events are,
  /// and allies stay when the traits go.
  bool ofRooms = false;

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace kata
