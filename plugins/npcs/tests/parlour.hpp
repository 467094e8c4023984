#pragma once

#include <kata/events/facts.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>
#include <npcs/events.hpp>

#include <gmock/gmock.h>

namespace kata {

/// An open room with the player at (5, 5), and a stand-in that leaves the test to play narrator.
class Parlour : public testing::Test {
protected:
  /// Each NPC is the rest of a definition after its id. The first is `ann`, at (6, 5); the second
  /// is `bob`, at (9, 5). `more` is added to the room.
  void begin(const std::vector<std::string>& npcs, const std::string& more = "",
             std::vector<std::string> plugins = {"npcs", "player", "teller"}) {
    const std::array<std::string, 2> ids{"ann", "bob"};
    std::string cast = "npcs:\n";
    std::string room = "layout: |\n  #############\n";
    for (int row = 0; row < 9; ++row) room += "  #...........#\n";
    room += "  #############\nentryPoints: [{id: start, x: 5, y: 5}]\n" + more + "\nnpcSpawns:\n";
    for (std::size_t i = 0; i < npcs.size(); ++i) {
      cast += "- {id: " + ids.at(i) + ", name: " + ids.at(i) + ", " + art + npcs[i] + "}\n";
      room += "- {npcId: " + ids.at(i) + ", y: 5, x: " + std::to_string(6 + 3 * i) + "}\n";
    }
    game.emplace(TestSetup{.plugins = std::move(plugins),
                           .room = "parlour",
                           .documents = {{"npcs/parlour.yaml", cast}, {"rooms/parlour.yaml", room}},
                           .pluginDirs = {TEST_PLUGINS}});
    arrive();
  }
  /// Finds the NPCs of a room that has just been entered.
  void arrive() {
    game->tick(3);
    for (const auto& spawn : game->seen<SpawnNpc>())
      (spawn.npcId == "ann" ? ann : bob) = spawn.entity;
  }

  template <class E>
  std::size_t count() {
    return game->seen<E>().size();
  }
  void stand(float x, float y = 5) {
    game->send(MoveEntity{game->player(), x, y});
    game->tick();
  }
  void pressE() { game->tap("interact"); }
  /// The whole of an interaction that is the dialogue `chat`.
  void chat() {
    pressE();
    game->send(DialogueFinished{"chat"});
    game->tick();
  }
  bool locked() { return !game->all<ControlLock>().empty(); }
  bool completed(const std::string& id = "ann") {
    return game->get<Fact>(Name("completed." + id)) != nullptr;
  }

  std::string art = "atlas: images/npcMarker.atlas, animation: bob, ";
  std::optional<TestGame> game;
  Entity ann;
  Entity bob;
};

} // namespace kata
