#include "input/actions.hpp"

#include <kata/events/input.hpp>

#include <algorithm>

namespace kata::display {

Actions::Actions(Context& game, const Settings& settings)
    : gamepad(settings.gamepad), bindings(game, settings, gamepad), bus_(game.bus),
      rest_(toTicks(settings.keyRest)) {
  checkLabels(game.settingsNode()["gamepad"], game.problems);
  bus_.publishes<ActionPressed, ActionHeld, FocusLost>();
  bus_.reads<ActionClaim>();
  bus_.on<Settle>([this](const Settle& e) { now_ = e.tick; });
}

void Actions::keyDown(const std::string& key, bool silent) {
  if (!key.empty() && !down_.contains({InputDevice::KEYBOARD, key}))
    change(InputDevice::KEYBOARD, {key, 1, true}, silent);
}

void Actions::keyUp(const std::string& key) {
  change(InputDevice::KEYBOARD, {key, 0, false}, false);
}

void Actions::releaseKeys() {
  std::erase_if(down_, [](const auto& it) { return it.first.first == InputDevice::KEYBOARD; });
  publishHolds();
}

void Actions::silenceKeys() {
  for (auto& [key, hold] : down_)
    if (key.first == InputDevice::KEYBOARD) hold.actions.clear();
  publishHolds();
}

bool Actions::readPads(const std::vector<PadState>& pads, bool focused) {
  const Gamepad::News news = gamepad.read(pads);
  for (const Gamepad::Change& one : news.changes) change(InputDevice::GAMEPAD, one, !focused);
  if (news.unplugged && bindings.hands() == Hands::GAMEPAD) {
    bus_.publish(FocusLost{});
    bindings.setHands(Hands::KEYS);
  }
  return !news.changes.empty();
}

void Actions::change(InputDevice device, const Gamepad::Change& change, bool silent) {
  const bool captured = bindings.captures(device);
  const auto [entry, isNew] = down_.try_emplace({device, change.button});
  Hold& hold = entry->second;
  hold.strength = change.strength;
  if (silent || captured)
    hold.actions.clear();
  else if (isNew || change.pressed)
    hold.actions = bindings.of(device).actionsOf(change.button, inMenu());
  publishHolds();

  Tapping& tapping = tapping_[entry->first];
  if (!isNew && change.strength == 0) tapping.release(now_);
  if (change.pressed && !silent) {
    const int busyFor = tapping.press(now_, rest_);
    if (device == InputDevice::GAMEPAD)
      bindings.setHands(Hands::GAMEPAD);
    else if (bindings.hands() == Hands::GAMEPAD)
      bindings.setHands(Hands::KEYS);
    if (captured) bindings.capture(change.button);
    if (!hold.actions.empty()) bus_.publish(ActionPressed{hold.actions, busyFor});
  }
  if (change.strength == 0) down_.erase(entry);
}

void Actions::publishHolds() {
  std::map<Name, float> held;
  for (const auto& [key, hold] : down_)
    for (const Name action : hold.actions)
      if (hold.strength > 0) held[action] = std::max(held[action], hold.strength);
  for (const auto& entry : held_)
    if (!held.contains(entry.first)) bus_.withdraw<ActionHeld>(entry.first);
  for (const auto& [action, strength] : held)
    if (held_[action] != strength) bus_.retain(ActionHeld{action, strength});
  held_ = std::move(held);
}

bool Actions::inMenu() const {
  return std::ranges::any_of(bus_.all<ActionClaim>(), [](const ActionClaim& claim) {
    return claim.exclusive && claim.actions.contains("confirm");
  });
}

} // namespace kata::display
