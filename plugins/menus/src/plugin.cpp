// Opens a menu on showTitle, on endGame, on the pause key and after the player's death. What is
// chosen becomes gameStarted, restartRoom, showTitle or quit.

#include "screens.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/plugin.hpp>
#include <menus/events.hpp>

namespace kata::menus {
namespace {

constexpr int playPriority = 0;
constexpr int menuPriority = 1000;

struct Remembered {
  MenuStack menus;
  Ticks age = 0; ///< of the bottom menu
  bool playing = false;
  std::optional<Ticks> deadFor; ///< with no menu open
};
KATA_STRUCT(Remembered, (menus, age, playing, deadFor));

class Menus {
public:
  explicit Menus(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()),
        screens_(game, settings_), controls_(bus_, "menu", [this](Name action) { press(action); }) {
    game.memory.transient("menus", it_);
    bus_.publishes<MenuOpened, MenuClosed, Pause, GameStarted, RestartRoom, ShowTitle, Quit>();
    bus_.reads<Player, UpdateHealth>();
    bus_.on<ShowTitle>([this](const ShowTitle&) { leavePlayFor(Page::TITLE); });
    bus_.on<EndGame>([this](const EndGame&) { leavePlayFor(Page::ENDING); });
    bus_.on<GameStarted>([this](const GameStarted&) {
      it_.playing = true;
      it_.deadFor.reset();
      closeAll();
    });
    bus_.on<Settle>([this](const Settle&) {
      watchPlayer();
      if (!it_.menus.empty()) screens_.draw(it_.menus, ++it_.age);
    });
  }

  void check() { screens_.check(game_.settingsNode(), game_.problems); }

private:
  void press(Name action) {
    if (it_.menus.empty()) {
      if (it_.playing && action == "pause") open(Page::PAUSE);
      return;
    }
    if (it_.menus.restsOn(Page::ENDING) && it_.age < toTicks(settings_.endingGuard)) return;
    if (const auto command = it_.menus.press(action)) obey(*command);
  }

  void obey(Command command) {
    switch (command) {
      case Command::CONTROLS: return open(Page::CONTROLS);
      case Command::ASK_TO_LEAVE: return open(Page::CONFIRM_QUIT);
      case Command::BACK: return closeTop();
      case Command::RESUME:
      case Command::STAY: return closeAll();
      case Command::LEAVE:
      case Command::RETURN_TO_TITLE: return bus_.publish(ShowTitle{});
      case Command::QUIT: return bus_.publish(Quit{});
      case Command::NEW_GAME: closeAll(); return bus_.publish(GameStarted{});
      case Command::TRY_AGAIN:
        it_.deadFor.reset();
        closeAll();
        return bus_.publish(RestartRoom{});
    }
  }

  void watchPlayer() {
    if (!it_.playing) return;
    const auto* player = bus_.all<Player>().first();
    const auto* health = player ? bus_.get<UpdateHealth>(player->entity) : nullptr;
    if (health && health->health > 0) {
      it_.deadFor.reset();
      if (it_.menus.restsOn(Page::GAME_OVER)) closeAll();
    } else if ((health || it_.deadFor) && it_.menus.empty()) {
      it_.deadFor = it_.deadFor.value_or(0) + 1;
      if (*it_.deadFor > toTicks(settings_.gameOverDelay)) open(Page::GAME_OVER);
    }
  }

  void leavePlayFor(Page page) {
    it_.playing = false;
    if (it_.menus.restsOn(page)) return;
    while (!it_.menus.empty()) pop();
    open(page);
  }

  void open(Page page) {
    if (it_.menus.empty()) it_.age = 0;
    it_.menus.open.push_back(menuFor(page));
    bus_.publish(MenuOpened{nameOf(page)});
    changed();
  }

  void closeTop() {
    pop();
    changed();
  }

  void closeAll() {
    while (!it_.menus.empty()) pop();
    changed();
  }

  void pop() {
    bus_.publish(MenuClosed{nameOf(it_.menus.open.back().page)});
    it_.menus.open.pop_back();
  }

  void changed() {
    screens_.wipe();
    if (it_.menus.pausesWorld())
      bus_.retain(Pause{});
    else
      bus_.withdraw<Pause>();
    if (it_.menus.empty())
      controls_.claim({"pause"}, playPriority);
    else
      controls_.claim({"up", "down", "confirm", "cancel", "pause"}, menuPriority, true);
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  Screens screens_;
  Controls controls_;
  Remembered it_;
};

} // namespace
} // namespace kata::menus

KATA_PLUGIN(kata::menus::Menus);
