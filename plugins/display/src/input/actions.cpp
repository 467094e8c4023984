#include "input/actions.hpp"

#include <kata/controls.hpp>
#include <kata/definitions.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/preferences.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>

#include <algorithm>
#include <set>

namespace kata::display {
namespace {

constexpr std::array bothDevices{InputDevice::KEYBOARD, InputDevice::GAMEPAD};

/// KeyBindings are kept as preferences such as `keys.dash` and `buttons.dash`.
std::string_view prefixOf(InputDevice device) {
  return device == InputDevice::KEYBOARD ? "keys." : "buttons.";
}

bool isStandard(Name action, std::string_view label) {
  return std::ranges::any_of(standardActions(), [&](const StandardAction& standard) {
    return standard.action == action.text() && standard.key == label;
  });
}

bool providerIsOn(const Bus& bus, Name action) {
  const PluginInfo* provider = providerOf(bus, "actions", action.text());
  return provider && provider->status == PluginStatus::ON;
}

KeyBindings::Keys sparesIn(Node written, const KeyBindings& bindings, Problems& problems) {
  KeyBindings::Keys spares;
  for (const Node name : written.items())
    if (name.isScalar()) spares.push_back(bindings.check(std::string(name.text()), name, problems));
  return spares;
}

} // namespace

Actions::Actions(Context& game, const Settings& settings)
    : game_(game), bus_(game.bus),
      keys_(InputDevice::KEYBOARD, settings.keys, game.settingsNode()["keys"], game.problems),
      buttons_(InputDevice::GAMEPAD, settings.buttons, game.settingsNode()["buttons"],
               game.problems),
      gamepad_(settings.gamepad), rest_(toTicks(settings.keyRest)) {
  checkLayouts(settings.gamepad, game.settingsNode()["gamepad"], game.problems);
  keys_.setYielding(settings.yielding,
                    sparesIn(game.settingsNode()["spareKeys"], keys_, game.problems));
  buttons_.setYielding(settings.yielding,
                       sparesIn(game.settingsNode()["spareButtons"], buttons_, game.problems));
  onMention(game, "provides.actions",
            [this](std::string_view action, Node entry) { noteProvided(action, entry); });
  bus_.on<PluginReloaded>([this](const PluginReloaded&) { start(); });
  bus_.publishes<ActionPressed, ActionHeld, KeyLabel, KeyBinding, BindingCaptured, SetPreference,
                 FocusLost>();
  bus_.reads<ActionClaim, PluginInfo>();
  bus_.on<Settle>([this](const Settle& e) { now_ = e.tick; });
  bus_.on<CaptureBinding>([this](const CaptureBinding& e) {
    if (e.tag) capturing_ = e;
  });
  bus_.onWithdrawn<CaptureBinding>([this](const CaptureBinding& e) {
    if (capturing_ && capturing_->tag == e.tag) capturing_.reset();
  });
  bus_.on<ResetBindings>([this](const ResetBindings&) {
    for (const InputDevice device : bothDevices)
      rebind(device, [](KeyBindings& it) { it.reset(); });
  });
  bus_.on<Preference>([this](const Preference& e) { restore(e.tag, e.value); });
  bus_.onWithdrawn<Preference>([this](const Preference& e) { restore(e.tag, {}); });
}

// Of two plugins that provide one action the later counts, as with any definition.
void Actions::noteProvided(Name action, Node entry) {
  const auto wish = [&](const KeyBindings& bindings, Node name) {
    return name.text().empty() ? ""
                               : bindings.check(std::string(name.text()), name, game_.problems);
  };
  noted_[action] = {action, std::string(entry["label"].text()), wish(keys_, entry["key"]),
                    wish(buttons_, entry["button"])};
}

void Actions::start() {
  std::map<Name, std::string> keys;
  std::map<Name, std::string> buttons;
  labels_.clear();
  for (const auto& [id, action] : noted_) {
    if (!providerIsOn(bus_, id) || id.text().ends_with('*')) continue;
    keys[id] = action.key;
    buttons[id] = action.button;
    labels_[id] = action.label;
  }
  keys_.setProvided(std::move(keys));
  buttons_.setProvided(std::move(buttons));
  announce();
}

void Actions::announce() {
  std::set<Name> actions;
  for (const InputDevice device : bothDevices)
    for (const Name action : bindingsOf(device).actions()) actions.insert(action);
  // What the player has bound for a plugin that is off is kept for its return, out of sight.
  std::erase_if(actions, [this](Name action) {
    return !keys_.hasStandard(action) && !buttons_.hasStandard(action) &&
           providerOf(bus_, "actions", action.text()) && !providerIsOn(bus_, action);
  });
  for (const Name action : std::exchange(announced_, actions)) {
    if (actions.contains(action)) continue;
    bus_.withdraw<KeyBinding>(action);
    bus_.withdraw<KeyLabel>(action);
  }
  for (const Name action : actions) {
    const KeyBindings::Keys keys = keys_.keysOf(action);
    KeyBindings::Keys buttons = buttons_.keysOf(action);
    for (std::string& button : buttons) button = gamepad_.label(button);
    bus_.retain(KeyBinding{action, std::vector<Text>(keys.begin(), keys.end()),
                           std::vector<Text>(buttons.begin(), buttons.end()), labels_[action]});

    const bool onPad = keys.empty() || (lastUsed_ == InputDevice::GAMEPAD && !buttons.empty());
    const KeyBindings::Keys& named = onPad ? buttons : keys;
    if (named.empty() || isStandard(action, named.front()))
      bus_.withdraw<KeyLabel>(action);
    else
      bus_.retain(KeyLabel{action, named.front()});
  }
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

void Actions::readPads(const std::vector<PadState>& pads, bool focused) {
  const Gamepad::News news = gamepad_.read(pads);
  for (const Gamepad::Change& one : news.changes) change(InputDevice::GAMEPAD, one, !focused);
  if (!news.unplugged || lastUsed_ != InputDevice::GAMEPAD) return;
  bus_.publish(FocusLost{});
  lastUsed_ = InputDevice::KEYBOARD;
  announce();
}

void Actions::change(InputDevice device, const Gamepad::Change& change, bool silent) {
  const bool captured = capturing_ && capturing_->device == device;
  const auto [entry, isNew] = down_.try_emplace({device, change.button});
  Hold& hold = entry->second;
  hold.strength = change.strength;
  if (silent || captured)
    hold.actions.clear();
  else if (isNew || change.pressed)
    hold.actions = bindingsOf(device).actionsOf(change.button, inMenu());
  publishHolds();

  Tapping& tapping = tapping_[entry->first];
  if (!isNew && change.strength == 0) tapping.release(now_);
  if (change.pressed && !silent) {
    const int busyFor = tapping.press(now_, rest_);
    if (std::exchange(lastUsed_, device) != device) announce();
    if (captured) capture(change.button);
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

void Actions::capture(const std::string& key) {
  const CaptureBinding asked = capturing_.value_or(CaptureBinding{});
  capturing_.reset();
  Name rival;
  rebind(asked.device, [&](KeyBindings& bindings) { rival = bindings.bind(asked.tag, key); });
  bus_.publish(BindingCaptured{asked.tag, rival});
}

/// The change counts at once, so rebinding works also when nothing keeps preferences.
template <class Change>
void Actions::rebind(InputDevice device, Change change) {
  KeyBindings& bindings = bindingsOf(device);
  const KeyBindings before = bindings;
  change(bindings);
  std::set<Name> actions;
  for (const KeyBindings* each : {&before, &std::as_const(bindings)})
    for (const Name action : each->actions()) actions.insert(action);
  for (const Name action : actions)
    if (const std::string stored = bindings.stored(action); stored != before.stored(action))
      bus_.publish(SetPreference{fmt::format("{}{}", prefixOf(device), action), stored});
  announce();
}

void Actions::restore(Name preference, Text value) {
  for (const InputDevice device : bothDevices) {
    if (!preference.text().starts_with(prefixOf(device))) continue;
    const Name action = preference.text().substr(prefixOf(device).size());
    if (action && !bindingsOf(device).restore(action, value.view()))
      game_.log.warning(fmt::format(
          "the preference '{}: {}' names an unknown key or button, so the standard ones are used\n"
          "  bind it again in the settings screen, or delete its line from settings.yaml",
          preference, value));
    announce();
  }
}

bool Actions::inMenu() const {
  return std::ranges::any_of(bus_.all<ActionClaim>(), [](const ActionClaim& claim) {
    return claim.exclusive && claim.actions.contains("confirm");
  });
}

KeyBindings& Actions::bindingsOf(InputDevice device) {
  return device == InputDevice::KEYBOARD ? keys_ : buttons_;
}

} // namespace kata::display
