#pragma once

#include <descent/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/map.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>
#include <kata/events/spawning.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata::descent {

/// Goes through runs by the doors and cards, with enemies that fall at a word.
struct Playing : TestGame {
  explicit Playing(TestSetup setup = {}) : TestGame(completed(std::move(setup))) { tick(5); }

  static TestSetup completed(TestSetup setup) {
    setup.plugins.insert(setup.plugins.end(), {"descent", "saves", "menus"});
    setup.title = setup.room.empty();
    setup.answerTicks = 6;
    return setup;
  }

  void begin(int seed, const std::vector<Name>& pacts = {}) {
    send(StartDescent{seed, {}, {}, pacts});
  }
  CurrentChamber chamber() { return *get<CurrentChamber>(); }
  bool isClear() { return all<CurrentRoom>().first()->cleared; }
  double fact(Name name) { return get<Fact>(name) ? get<Fact>(name)->number : 0; }
  std::string roomText() { return seen<DefineRoom>().back().room.json.str(); }

  void winFight() {
    waitUntil(
        [this] {
          publish(Heal{player(), 1000});
          for (const Fighter& it : all<Fighter>())
            if (it.faction != "human") publish(SetHealth{it.entity, 0});
          return isClear();
        },
        60);
    tick(3);
  }

  void takePrize() {
    for (const Offer& offer : all<Offer>())
      if (offer.priority == 200 && !get<EntityKind>(offer.entity)) publish(Interact{offer.entity});
    tick(6);
  }

  std::vector<Name> offered() {
    const auto* offer = get<BoonsOffered>();
    return offer ? std::vector(offer->boons.begin(), offer->boons.end()) : std::vector<Name>();
  }

  /// By the first door.
  void goOn() {
    takePrize();
    while (!offered().empty()) tap("confirm");
    for (const ExitMark& exit : all<ExitMark>())
      if (exit.tag == "0") publish(Interact{exit.entity, "exit", player()});
    tick(6);
  }

  void reachTheBottom() {
    for (winFight(); fact("descent.won") == 0 && chamber().depth < 30; winFight()) goOn();
  }

  std::string screen() {
    std::string words;
    for (const ScreenText& text : all<ScreenText>()) words += text.text.str() + " | ";
    std::ranges::replace(words, '\n', ' ');
    return words;
  }
};

} // namespace kata::descent
