#include "screens/screens.hpp"

#include "screens/summary.hpp"

#include <descent/events.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/menus.hpp>
#include <menus/events.hpp>

namespace kata::descent {
namespace {

constexpr int screenOrder = 1100;
constexpr Ticks summaryDelay = 60; // in which the hero is seen to fall
constexpr Ticks summaryFade = 20;
const Name tag = "descent";
const Name boonsEntry = "descent.boons";
const Name giveUpEntry = "descent.giveUp";

} // namespace

Screens::Screens(Descent& descent, Runs& runs)
    : it_(descent), runs_(runs),
      pages_(descent, runs, state_.terms, [this](Screen screen) { show(screen); }),
      controls_(descent.game, "screens", [this](const Gesture& gesture) { follow(gesture); }) {
  Bus& bus = it_.bus;
  it_.game.memory.transient("screenState", state_);
  bus.publishes<Pause, HudHidden, MenuEntry, TypingWanted>();
  bus.on<OpenDescent>([this](const OpenDescent&) {
    if (!it_.run.active || runs_.isOneStored()) show(Screen::LOBBY);
  });
  bus.on<DescentEnded>([this](const DescentEnded&) { show(Screen::SUMMARY); });
  bus.on<MenuEntryChosen>([this](const MenuEntryChosen& e) {
    if (e.tag == tag) show(Screen::LOBBY);
    if (e.tag == boonsEntry) show(Screen::BOONS);
    if (e.tag == giveUpEntry) show(Screen::GIVE_UP);
  });
  bus.on<menus::MenuOpened>([this](const menus::MenuOpened& e) { state_.menus.push_back(e.menu); });
  bus.on<menus::MenuClosed>(
      [this](const menus::MenuClosed& e) { std::erase(state_.menus, e.menu); });
  bus.on<SlotRefused>([this](const SlotRefused& e) { state_.refusal = e.text.str(); });
  bus.on<KeyTyped>([this](const KeyTyped& e) {
    if (state_.screen == Screen::SEED) type(e);
  });
}

void Screens::show(Screen screen) {
  if (screen == Screen::NONE) return runs_.course().over ? runs_.leave() : close();
  if (state_.screen == Screen::NONE || state_.screen == Screen::SUMMARY) state_.lobbyCursor = {};
  state_.screen = screen;
  state_.age = 0;
  state_.cursor = {};
  state_.refusal.clear();
  state_.seedEntry = {state_.terms.seed};
  controls_.claim({"up", "down", "left", "right", "confirm", "cancel", "pointer"}, screenOrder,
                  true);
  controls_.reopen();
  controls_.forgetSpots();
  if (screen == Screen::SEED)
    it_.bus.retain(TypingWanted{tag});
  else
    it_.bus.withdraw<TypingWanted>(tag);
}

void Screens::close() {
  state_.screen = Screen::NONE;
  controls_.release();
  it_.bus.withdraw<Pause>(tag);
  it_.bus.withdraw<HudHidden>(tag);
  it_.bus.withdraw<TypingWanted>(tag);
}

void Screens::follow(const Gesture& gesture) {
  if (state_.screen == Screen::SEED) {
    if (gesture.column >= 0) state_.seedEntry.place = gesture.column;
    followInSeed(gesture.action);
  } else if (state_.screen != Screen::SUMMARY) {
    followInList(gesture);
  } else if (state_.age >= summaryDelay &&
             (gesture.action == "confirm" || gesture.action == "cancel")) {
    show(Screen::LOBBY);
  }
}

void Screens::followInList(const Gesture& gesture) {
  const Sounds& sounds = it_.settings.sounds;
  const ListPage page = pages_.page(state_.screen);
  if (cursor().follow(gesture, static_cast<int>(page.rows.size()))) it_.play(sounds.move);
  if (gesture.action == "cancel") {
    const bool inRun = it_.run.active && !runs_.isOneStored();
    return show(inRun || state_.screen == Screen::LOBBY ? Screen::NONE : Screen::LOBBY);
  }
  if (cursor().row >= std::ssize(page.rows)) return;
  const Row& row = page.rows[cursor().row];
  if (gesture.action == "confirm") {
    it_.play(row.choose ? sounds.choose : sounds.refuse);
    if (row.choose) row.choose();
  } else if (row.turn && (gesture.action == "left" || gesture.action == "right")) {
    it_.play(sounds.move);
    row.turn(gesture.action == "left" ? -1 : 1);
  }
}

void Screens::followInSeed(Name action) {
  SeedEntry& entry = state_.seedEntry;
  entry.move(int{action == "right"} - int{action == "left"});
  entry.turn(int{action == "up"} - int{action == "down"});
  if (action == "confirm") state_.terms.seed = entry.seed;
  if (action == "confirm" || action == "cancel") show(Screen::LOBBY);
}

void Screens::type(const KeyTyped& key) {
  static const std::map<Name, Name> actions{
      {"Left", "left"}, {"Backspace", "left"}, {"Right", "right"},  {"Up", "up"},
      {"Down", "down"}, {"Enter", "confirm"},  {"Escape", "cancel"}};
  const std::string_view text = key.text.view();
  if (text.size() == 1 && text[0] >= '0' && text[0] <= '9')
    state_.seedEntry.type(text[0] - '0');
  else if (actions.contains(key.key))
    followInSeed(actions.at(key.key));
}

void Screens::offerEntries() {
  const LobbyWords& words = it_.settings.lobbyText;
  const auto offer = [this](const MenuEntry& entry, bool wanted) {
    if (wanted == (it_.bus.get<MenuEntry>(entry.tag) != nullptr)) return;
    wanted ? it_.bus.retain(entry) : it_.bus.withdraw<MenuEntry>(entry.tag);
  };
  offer({tag, "title", words.title}, true);
  offer({boonsEntry, "pause", words.boons, 1}, it_.run.active);
  offer({giveUpEntry, "pause", words.giveUp.label, 90}, it_.run.active);
}

void Screens::settle(Canvas& canvas, const KeyNames& keys) {
  offerEntries();
  const Page page{canvas, controls_, keys, it_.settings.colors, screenOrder};
  if (state_.screen == Screen::NONE) {
    if (!state_.menus.empty() && state_.menus.back() == "pause") drawBuildInMargin(page, it_);
    return;
  }
  const Ticks shown = ++state_.age - (state_.screen == Screen::SUMMARY ? summaryDelay : 0);
  if (shown <= 0) return;
  it_.bus.retain(Pause{.tag = tag});
  it_.bus.retain(HudHidden{.tag = tag});
  if (state_.screen == Screen::SEED) return state_.seedEntry.draw(page, it_.settings.lobbyText);
  if (state_.screen == Screen::SUMMARY) {
    controls_.spot(wholeCanvas, {"confirm"});
    canvas.setOpacity(std::min(static_cast<float>(shown) / summaryFade, 1.0F));
    return drawSummary(page, it_, runs_.course());
  }
  ListPage list = pages_.page(state_.screen);
  if (!state_.refusal.empty()) list.subtitle = state_.refusal;
  list.draw(page, cursor());
}

} // namespace kata::descent
