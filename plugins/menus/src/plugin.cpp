// Opens a menu on showTitle, on endGame, on the pause key and after the player's death. What is
// chosen becomes a request to `saves` (without it, gameStarted or restartRoom), showTitle or quit.

#include "screens.hpp"
#include "slot_rows.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/sound.hpp>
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
    bus_.publishes<StartNewGame, LoadGame, ReturnToLastSave, EraseSave, SaveRequested>();
    bus_.publishes<PlaySound, Music>();
    bus_.reads<Player, UpdateHealth>();
    bus_.on<SaveSlot>([this](const SaveSlot&) { refreshSlots(); });
    bus_.onWithdrawn<SaveSlot>([this](const SaveSlot&) { refreshSlots(); });
    bus_.on<SlotRefused>([this](const SlotRefused& e) { notify(e.text); });
    bus_.on<SaveFailed>([this](const SaveFailed& e) { notify(e.text); });
    bus_.on<Quit>([this](const Quit&) {
      if (bus_.get<CurrentSave>()) bus_.publish(SaveRequested{}); // too late for `saves` to ask
    });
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
    const int selected = it_.menus.open.back().selected;
    if (const auto command = it_.menus.press(action)) {
      play(action == "confirm" ? settings_.sounds.choose : settings_.sounds.back);
      return obey(*command);
    }
    if (it_.menus.open.back().selected == selected) return;
    play(settings_.sounds.move);
    screens_.wipe(); // the list may have scrolled
  }

  void obey(Command command) {
    const int picked = it_.menus.open.back().chosen().slot;
    const int askedAbout = it_.menus.open.back().slot;
    switch (command) {
      case Command::CONTROLS: return open(Page::CONTROLS);
      case Command::ASK_TO_LEAVE: return open(Page::CONFIRM_QUIT);
      case Command::KEEP:
      case Command::BACK: return closeTop();
      case Command::RESUME:
      case Command::STAY: return closeAll();
      case Command::LEAVE:
      case Command::RETURN_TO_TITLE: return bus_.publish(ShowTitle{});
      case Command::QUIT: return bus_.publish(Quit{});
      case Command::NEW_GAME: return newGame();
      case Command::TRY_AGAIN: return tryAgain();
      case Command::CONTINUE: return bus_.publish(LoadGame{});
      case Command::PICK_TO_LOAD: return open(Page::LOAD);
      case Command::LOAD: return bus_.publish(LoadGame{picked});
      case Command::ASK_TO_OVERWRITE: return open(Page::CONFIRM_OVERWRITE, picked);
      case Command::OVERWRITE: return bus_.publish(StartNewGame{askedAbout});
      case Command::PICK_TO_ERASE: return open(Page::ERASE);
      case Command::ASK_TO_ERASE: return open(Page::CONFIRM_ERASE, picked);
      case Command::ERASE:
        pop();
        closeTop();
        return bus_.publish(EraseSave{askedAbout});
    }
  }

  /// With slots, the title stays until `saves` has started the game, for it may refuse.
  void newGame() {
    const auto slots = slotsIn(bus_);
    if (slots.empty()) {
      closeAll();
      bus_.publish(GameStarted{});
    } else if (std::ranges::count(slots, SlotStatus::EMPTY, &SaveSlot::status) > 0) {
      bus_.publish(StartNewGame{});
    } else {
      open(Page::OVERWRITE);
    }
  }

  void tryAgain() {
    it_.deadFor.reset();
    closeAll();
    if (bus_.get<CurrentSave>())
      bus_.publish(ReturnToLastSave{});
    else
      bus_.publish(RestartRoom{});
  }

  void refreshSlots() {
    for (Menu& menu : it_.menus.open)
      menu.replaceEntries(menuFor(menu.page, slotsIn(bus_)).entries);
    screens_.wipe();
  }

  /// During play the HUD tells of such things, but the title hides it.
  void notify(Text text) {
    if (!it_.menus.restsOn(Page::TITLE)) return;
    const Page top = it_.menus.open.back().page;
    if (top == Page::NOTICE || top == Page::CONFIRM_OVERWRITE) pop();
    open(Page::NOTICE);
    play(settings_.sounds.notice);
    it_.menus.open.back().text = text.str();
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

  void open(Page page, int slot = 0) {
    if (it_.menus.empty()) it_.age = 0;
    it_.menus.open.push_back(menuFor(page, slotsIn(bus_)));
    it_.menus.open.back().slot = slot;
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

  void play(Name sound) {
    if (sound) bus_.publish(PlaySound{sound});
  }

  void chooseMusic() {
    if (it_.menus.restsOn(Page::TITLE))
      bus_.retain(Music{.track = settings_.music.title, .priority = menuPriority});
    else if (it_.menus.restsOn(Page::ENDING))
      bus_.retain(Music{.track = settings_.music.ending, .priority = menuPriority});
    else
      bus_.withdraw<Music>();
  }

  void changed() {
    screens_.wipe();
    chooseMusic();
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
