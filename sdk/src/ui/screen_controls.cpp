#include <kata/screen_controls.hpp>

#include <kata/events/devices.hpp>

namespace kata {
namespace {

constexpr Ticks repeatDelay = 21;
constexpr Ticks repeatInterval = 5;

bool isDirection(Name action) {
  return action == "up" || action == "down" || action == "left" || action == "right";
}

} // namespace

ScreenControls::ScreenControls(Context& game, Name tag,
                               std::function<void(const Gesture&)> onGesture)
    : bus_(game.bus), tag_(tag), onGesture_(std::move(onGesture)), controls_(bus_, tag, {}) {
  game.memory.transient(tag.str() + "Controls", it_);
  bus_.publishes<PointerWanted>();
  bus_.onFirst<Settle>([this](const Settle&) { settle(); });
  bus_.on<ActionPressed>([this](const ActionPressed& e) { press(e); });
  bus_.on<PointerMoved>([this](const PointerMoved& e) {
    const Gesture there = under(e.x, e.y);
    if (hasPointer() && there.row >= 0) onGesture_({.row = there.row, .column = there.column});
  });
  bus_.on<PointerPressed>([this](const PointerPressed& e) {
    if (!hasPointer() || e.busyFor > it_.age) return;
    const Gesture click = e.secondary ? Gesture{"cancel"} : under(e.x, e.y);
    if (click.action || click.row >= 0 || click.lines != 0) onGesture_(click);
  });
  bus_.on<PointerScrolled>([this](const PointerScrolled& e) {
    if (hasPointer() && e.lines != 0) onGesture_({.lines = e.lines});
  });
}

void ScreenControls::claim(List<Name> actions, int priority, bool exclusive) {
  it_.open = true;
  controls_.claim(actions, priority, exclusive);
  if (actions.contains("pointer"))
    bus_.retain(PointerWanted{tag_});
  else
    bus_.withdraw<PointerWanted>(tag_);
}

void ScreenControls::release() {
  it_ = {};
  controls_.release();
  bus_.withdraw<PointerWanted>(tag_);
}

void ScreenControls::reopen() {
  it_ = {.open = it_.open};
}

void ScreenControls::spot(Rect place, const Gesture& click) {
  it_.spots.push_back({place, click});
}

void ScreenControls::forgetSpots() {
  it_.spots.clear();
  it_.held = {};
}

// A claim that has just been released is still retained for the rest of the round.
bool ScreenControls::hasPointer() const {
  return it_.open && controls_.won({"pointer"});
}

Gesture ScreenControls::under(int x, int y) const {
  Gesture found;
  for (const Spot& spot : it_.spots)
    if (spot.place.contains(x, y)) found = spot.click;
  return found;
}

// A key that has been busy for longer than the screen has been open was meant for something else.
void ScreenControls::press(const ActionPressed& press) {
  const Name action = it_.open && press.busyFor <= it_.age ? controls_.won(press.actions) : Name();
  if (!action) return;
  if (isDirection(action)) {
    it_.held = action;
    it_.heldFor = 0;
  }
  onGesture_({action});
}

void ScreenControls::settle() {
  it_.spots.clear();
  if (!it_.open) return;
  ++it_.age;
  if (it_.held && controls_.held(it_.held) == 0) it_.held = {};
  if (!it_.held) return;
  const Ticks past = ++it_.heldFor - repeatDelay;
  if (past >= 0 && past % repeatInterval == 0) onGesture_({.action = it_.held, .repeated = true});
}

} // namespace kata
