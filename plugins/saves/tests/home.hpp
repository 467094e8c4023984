#pragma once

#include "save_format.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/screen.hpp>
#include <kata/files.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

#include <fstream>

namespace kata::saves {

namespace fs = std::filesystem;
using testing::Contains;
using testing::HasSubstr;

/// A player's folder, and runs of the game in it.
class Home : public testing::Test {
protected:
  Home() {
    std::string name = fs::temp_directory_path() / "katabasis-saves-XXXXXX";
    folder = mkdtemp(name.data());
    const std::string ground = "layout: |\n  ........\n  ........\n"
                               "entryPoints: [{id: west, x: 1, y: 0}, {id: east, x: 6, y: 0}]\n";
    setup = {.plugins = {"saves", "rooms", "player", "menus"},
             .settings = "{rooms: {start: porch}, saves: {writeInterval: 0}}",
             .documents = {{"rooms/porch.yaml", "title: The Porch\n" + ground},
                           {"rooms/cellar.yaml", "title: The Cellar\n" + ground}},
             .userDir = folder,
             .title = true,
             .answerTicks = 6};
  }
  ~Home() override {
    game.reset();
    fs::remove_all(folder);
  }

  /// Ends the run in hand, with no chance to ask for a save, and begins another.
  void launch() {
    game.reset();
    game.emplace(setup);
    settle();
  }
  void settle() { game->tick(setup.answerTicks); }
  void newGame() {
    launch();
    game->send(StartNewGame{});
  }
  void resume() {
    launch();
    game->send(LoadGame{});
  }
  void achieve(Name fact) { game->send(SetFact{fact}, Checkpoint{}); }
  /// An enemy that holds the room.
  void fight() { game->send(RoomHold{game->dummy("monster", {5, 0})}); }
  void die() { game->send(DealDamage{.target = game->player(), .amount = 10000}); }
  void press(std::initializer_list<Name> actions) {
    for (const Name action : actions) game->tap(action);
  }

  bool holds(Name fact) { return game->get<Fact>(fact) != nullptr; }
  std::string room() {
    const auto* current = game->all<CurrentRoom>().first();
    return current ? current->roomId.str() : "";
  }
  const SaveSlot& slot(int number) { return game->all<SaveSlot>()[number - 1]; }
  std::string screen() {
    std::string all;
    for (const ScreenText& each : game->all<ScreenText>()) all += each.text.str() + '\n';
    return all;
  }

  fs::path file(const std::string& name = "slot1.json") const { return folder / "saves" / name; }
  std::string bytes(const std::string& name = "slot1.json") const {
    return readFile(file(name)).value_or("");
  }
  void put(std::string_view text, const std::string& name = "slot1.json") const {
    fs::create_directories(folder / "saves");
    std::ofstream(file(name)) << text;
  }
  Save stored() const { return decode(bytes()).save; }
  bool stores(const std::string& fact) const { return bytes().find(fact) != std::string::npos; }

  fs::path folder;
  TestSetup setup;
  std::optional<TestGame> game;
};

} // namespace kata::saves
