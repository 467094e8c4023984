#pragma once

#include <items/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {

/// A room of 15 by 7 tiles of floor, with the player at (2, 4). `more` adds keys to it.
inline std::string vaultWith(const std::string& more = "") {
  std::string room = "layout: |\n  #################\n";
  for (int row = 0; row < 7; ++row) room += "  #...............#\n";
  return room + "  #################\nentryPoints: [{id: start, x: 2, y: 4}]\n" + more;
}

struct VaultSetup {
  std::string room;  ///< further keys of the first room
  std::string items; ///< a further file under items/
  std::string settings;
};

/// A game in the room `vault`, from which `annex` can be entered.
struct Vault : TestGame {
  explicit Vault(const VaultSetup& setup = {})
      : TestGame({.plugins = {"items", "player", "rooms", "enemies"},
                  .settings = setup.settings,
                  .room = "vault",
                  .documents = {{"rooms/vault.yaml", vaultWith(setup.room)},
                                {"rooms/annex.yaml", vaultWith()},
                                {"items/test.yaml", setup.items.empty() ? "{}" : setup.items}},
                  .answerTicks = 2}) {
    tick(3);
  }

  void give(Name itemId, int count = 1) { send(GiveItem{itemId, count}); }
  int held(Name itemId) {
    const auto* item = get<ItemHeld>(itemId);
    return item ? item->count : 0;
  }
  bool isFact(Name fact) { return get<Fact>(fact) != nullptr; }

  float life() { return health(player()); }
  float mostLife() { return get<UpdateMaxHealth>(player())->maxHealth; }
  void hurt(float amount) { send(DealDamage{player(), amount}); }
  void dieAndRetry() {
    send(SetHealth{player(), 0});
    send(RestartRoom{});
    tick(2);
  }

  /// An enemy with 1000 health that stands still, at an offset from the player.
  Entity dummy(Vec2 offset) {
    const Entity entity = mint();
    const Vec2 at = position(player()) + offset;
    publish(Fighter{entity, "monster", 1000});
    send(Body{.entity = entity, .x = at.x, .y = at.y, .fixed = true, .layer = "enemy"});
    return entity;
  }
  /// What a quick attack, which the player makes to the south, takes from a dummy there.
  float quickAttack() {
    const Entity target = dummy({0, -1});
    tap("attack");
    wait(0.6F);
    const float damage = 1000 - health(target);
    send(RemoveEntity{target});
    return damage;
  }

  /// Saves, begins a new game, and then loads what was saved.
  void saveAndLoad() {
    forget();
    send(SaveRequested{});
    const auto saved = seen<SaveSection>();
    const std::vector<SaveSection> sections(saved.begin(), saved.end());
    send(GameStarted{"vault"});
    send(GameStarted{"vault", sections});
    tick(2);
  }

  std::string lastStatus() {
    const auto all = seen<ShowStatus>();
    return all.empty() ? "" : all.back().text.str();
  }
  std::vector<std::string> words() {
    std::vector<std::string> texts;
    for (const ScreenText& text : all<ScreenText>()) texts.push_back(text.text.str());
    return texts;
  }
  bool paused() { return !all<Pause>().empty(); }
};

} // namespace kata
