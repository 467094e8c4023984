#include "steering.hpp"

namespace kata::menus {
namespace {

constexpr int playPriority = 0;
constexpr int menuPriority = 1000;
constexpr int scrollBarLines = 4;

} // namespace

Steering::Steering(Context& game, const Settings& settings, MenuStack& menus, Sheet& sheet,
                   Listener listener)
    : bus_(game.bus), settings_(settings), menus_(menus), sheet_(sheet),
      listener_(std::move(listener)),
      controls_(bus_, "menu", [this](Name action) { press(action); }) {
  game.memory.transient("held", held_);
  bus_.publishes<PointerWanted>();
  bus_.on<PointerMoved>([this](const PointerMoved& e) { hover(e.x, e.y); });
  bus_.on<PointerPressed>([this](const PointerPressed& e) { click(e); });
  bus_.on<PointerScrolled>([this](const PointerScrolled& e) { scroll(e.lines); });
}

void Steering::menusChanged() {
  held_ = {};
  sheet_.forgetSpots();
  if (menus_.empty()) {
    controls_.claim({"pause"}, playPriority);
    bus_.withdraw<PointerWanted>();
  } else {
    controls_.claim({"up", "down", "left", "right", "confirm", "cancel", "pause"}, menuPriority,
                    true);
    bus_.retain(PointerWanted{});
  }
}

bool Steering::attentive() const {
  if (menus_.empty()) return false;
  const bool guarded = menus_.shows(Page::ENDING) || menus_.shows(Page::CREDITS);
  return !guarded || menus_.top().age >= toTicks(settings_.endingGuard);
}

void Steering::press(Name action) {
  if (menus_.empty() && action == "pause") return listener_.pauseKey();
  if (!attentive()) return;
  if (action == "confirm") return listener_.gesture({menus_.top().chosen().command});
  if (action == "cancel") return goBack();
  if (action == "pause") {
    if (menus_.restsOn(Page::PAUSE)) listener_.gesture({Command::RESUME, 0, true});
    return;
  }
  held_ = {action};
  push(action, true);
}

// Only a direction that was pressed in this menu repeats, not one still held from play.
void Steering::tick() {
  if (!held_.direction) return;
  if (controls_.held(held_.direction) == 0) {
    held_ = {};
    return;
  }
  const Ticks past = ++held_.ticks - toTicks(settings_.repeatDelay);
  if (past >= 0 && past % toTicks(settings_.repeatInterval) == 0) push(held_.direction, false);
}

void Steering::push(Name direction, bool fresh) {
  Menu& menu = menus_.top();
  const int by = direction == "up" || direction == "left" ? -1 : 1;
  if (direction == "up" || direction == "down") {
    const int before = menu.selected;
    menu.step(by, fresh);
    if (menu.selected != before) listener_.moved();
  } else if (menu.chosen().command == Command::ADJUST) {
    listener_.gesture({Command::ADJUST, by});
  } else if (menu.chosen().command == Command::REBIND) {
    select(menu.selected, by < 0 ? InputDevice::KEYBOARD : InputDevice::GAMEPAD);
  }
}

void Steering::select(int row, InputDevice device) {
  Menu& menu = menus_.top();
  if (menu.selected == row && menu.device == device) return;
  menu.selected = row;
  menu.device = device;
  listener_.moved();
}

void Steering::goBack() {
  if (const auto command = menus_.top().wayBack()) listener_.gesture({*command, 0, true});
}

std::optional<Spot> Steering::hover(int x, int y) {
  std::optional<Spot> found;
  for (const Spot& spot : sheet_.spots())
    if (spot.place.contains(x, y)) found = spot;
  if (!found || !attentive()) return std::nullopt;
  if (found->part < Part::SCROLL_UP)
    select(found->row, found->part == Part::FIRST_CELL    ? InputDevice::KEYBOARD
                       : found->part == Part::SECOND_CELL ? InputDevice::GAMEPAD
                                                          : menus_.top().device);
  return found;
}

void Steering::click(const PointerPressed& press) {
  if (!attentive()) return;
  if (press.secondary || menus_.shows(Page::CAPTURE) || menus_.shows(Page::CREDITS))
    return goBack();
  const std::optional<Spot> spot = hover(press.x, press.y);
  if (!spot) return;
  switch (spot->part) {
    case Part::SCROLL_UP: return scroll(-scrollBarLines);
    case Part::SCROLL_DOWN: return scroll(scrollBarLines);
    case Part::LESS: return listener_.gesture({Command::ADJUST, -1});
    case Part::MORE: return listener_.gesture({Command::ADJUST, 1});
    default: return listener_.gesture({menus_.top().chosen().command});
  }
}

// The list and the selection move together, so that the selection stays under the pointer.
void Steering::scroll(int lines) {
  if (!attentive()) return;
  Menu& menu = menus_.top();
  const int before = menu.selected;
  const int count = static_cast<int>(menu.entries.size());
  lines = std::clamp(lines, -count, count);
  for (int i = 0; i < std::abs(lines); ++i) menu.step(lines < 0 ? -1 : 1, false);
  menu.scroll += lines;
  if (menu.selected != before) listener_.moved();
}

} // namespace kata::menus
