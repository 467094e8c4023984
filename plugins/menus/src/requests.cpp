#include "requests.hpp"

#include "pages/option_rows.hpp"
#include "pages/slot_rows.hpp"

#include <kata/events/game.hpp>
#include <kata/events/menus.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>

namespace kata::menus {

Requests::Requests(Bus& bus, const Settings& settings, Navigator& navigator)
    : bus_(bus), settings_(settings), navigator_(navigator) {
  bus.publishes<GameStarted, RestartRoom, ShowTitle, Quit, MenuEntryChosen>();
  bus.publishes<StartNewGame, LoadGame, ReturnToLastSave, EraseSave>();
  bus.publishes<SetPreference, Preference, ResetBindings, ChoosePlugin, RestartGame,
                OpenPluginFolder>();
  bus.on<SetPreference>([this](const SetPreference& e) {
    const auto* held = bus_.get<Preference>(e.name);
    if (held && held->value != e.value) bus_.withdraw<Preference>(e.name);
  });
}

void Requests::obey(MenuRequest request) {
  if (request.command == Command::ADJUST)
    return adjust(navigator_.menus.top().chosen().subject, request.by);
  navigator_.play(request.backwards ? settings_.sounds.back : settings_.sounds.choose);
  carryOut(request.command);
}

void Requests::carryOut(Command command) {
  const Name picked = navigator_.menus.top().chosen().subject;
  const Name askedAbout = navigator_.menus.top().subject;
  const InputDevice device = navigator_.menus.top().device;
  const auto open = [&](Page page) { navigator_.open({page, picked, device}); };
  switch (command) {
    case Command::KEEP:
    case Command::LEAVE_OFF:
    case Command::BACK: return navigator_.closeTop();
    case Command::RESUME:
    case Command::STAY: return navigator_.closeAll();
    case Command::ASK_TO_LEAVE: return open(Page::CONFIRM_QUIT);
    case Command::LEAVE:
    case Command::RETURN_TO_TITLE: return bus_.publish(ShowTitle{});
    case Command::QUIT: return bus_.publish(Quit{});
    case Command::CREDITS: return open(Page::CREDITS);
    case Command::ADDED: return chooseAdded(picked);

    case Command::NEW_GAME: return newGame();
    case Command::TRY_AGAIN: return tryAgain();
    case Command::CONTINUE:
    case Command::LOAD:
    case Command::RESTORE: return offerToLoad(picked);
    case Command::LOAD_ANYWAY: return load(askedAbout);
    case Command::PICK_TO_LOAD: return open(Page::LOAD);
    case Command::PICK_TO_RESTORE: return open(Page::RESTORE);
    case Command::ASK_TO_OVERWRITE: return open(Page::CONFIRM_OVERWRITE);
    case Command::OVERWRITE: return bus_.publish(StartNewGame{slotNumber(askedAbout)});
    case Command::PICK_TO_ERASE: return open(Page::ERASE);
    case Command::ASK_TO_ERASE: return open(Page::CONFIRM_ERASE);
    case Command::ERASE:
      navigator_.closeTop();
      navigator_.closeTop();
      return bus_.publish(EraseSave{slotNumber(askedAbout)});

    case Command::SETTINGS: return open(Page::SETTINGS);
    case Command::SHOW_OPTIONS: return open(Page::OPTIONS);
    case Command::ADJUST: return;
    case Command::CONTROLS: return open(Page::CONTROLS);
    case Command::REBIND: return open(Page::CAPTURE);
    case Command::ASK_TO_RESET: return open(Page::CONFIRM_RESET);
    case Command::RESET:
      navigator_.closeTop();
      navigator_.menus.top().text.clear();
      return bus_.publish(ResetBindings{});

    case Command::PLUGINS: return open(Page::PLUGINS);
    case Command::SWITCH_PLUGIN: return switchPlugin(picked);
    case Command::TRUST: navigator_.closeTop(); return bus_.publish(ChoosePlugin{askedAbout, true});
    case Command::OPEN_FOLDER: return bus_.publish(OpenPluginFolder{});
    case Command::DO_WITHOUT: return doWithoutWhatCrashed();
    case Command::RESTART:
    case Command::RETRY_PLUGIN: return bus_.publish(RestartGame{});
  }
}

// It is retained here too, so that it holds at once, and also in a game that keeps no preferences.
void Requests::adjust(Name option, int by) {
  const Name value = nextChoice(bus_, option, by == 0 ? 1 : by, by == 0);
  if (!value) return;
  bus_.retain(Preference{option, value.text()});
  bus_.publish(SetPreference{option, value.text()});
  navigator_.play(settings_.sounds.move);
}

void Requests::chooseAdded(Name tag) {
  const auto* entry = bus_.get<MenuEntry>(tag);
  if (!entry) return; // it has gone since the menu was drawn
  if (entry->closes && !navigator_.menus.restsOn(Page::TITLE)) navigator_.closeAll();
  bus_.publish(MenuEntryChosen{tag});
}

// With slots, the title stays until `saves` has started the game, for it may refuse.
void Requests::newGame() {
  const auto slots = bus_.all<SaveSlot>();
  if (slots.empty()) {
    navigator_.closeAll();
    bus_.publish(GameStarted{});
  } else if (std::ranges::all_of(slots, taken)) {
    navigator_.open({Page::OVERWRITE});
  } else {
    bus_.publish(StartNewGame{});
  }
}

void Requests::offerToLoad(Name tag) {
  Name meant = tag;
  for (const SaveSlot& slot : bus_.all<SaveSlot>())
    if (!tag && slot.latest) meant = slot.tag;
  if (lackingIn(bus_, meant).empty())
    load(tag);
  else
    navigator_.open({Page::CONFIRM_LOAD, meant});
}

void Requests::load(Name tag) {
  if (bus_.get<RestorePoint>(tag))
    bus_.publish(LoadGame{.restorePoint = tag});
  else
    bus_.publish(LoadGame{tag ? slotNumber(tag) : 0});
}

void Requests::tryAgain() {
  navigator_.closeAll();
  if (bus_.get<CurrentSave>())
    bus_.publish(ReturnToLastSave{});
  else
    bus_.publish(RestartRoom{});
}

void Requests::switchPlugin(Name id) {
  const auto* choice = bus_.get<PluginChoice>(id);
  const auto* info = bus_.get<PluginInfo>(id);
  const bool runsAlready = info && info->status != PluginStatus::OFF;
  if (const auto* zip = bus_.get<PluginDetails>(id); zip && choice && choice->packed)
    navigator_.menus.top().expected = Entry{Command::SWITCH_PLUGIN, zip->plugin};
  if (choice && choice->native && !choice->on && !runsAlready)
    navigator_.open({Page::CONFIRM_NATIVE, id});
  else if (choice)
    bus_.publish(ChoosePlugin{id, !choice->on});
}

void Requests::doWithoutWhatCrashed() {
  if (const auto* crash = bus_.get<LastCrash>()) bus_.publish(ChoosePlugin{crash->plugin, false});
  navigator_.closeTop();
}

// 0 would mean "whichever suits", so a slot that is gone is one that `saves` refuses.
int Requests::slotNumber(Name tag) const {
  const auto* slot = bus_.get<SaveSlot>(tag);
  return slot ? slot->slot : -1;
}

} // namespace kata::menus
