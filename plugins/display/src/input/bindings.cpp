#include "input/bindings.hpp"

#include "input/old_bindings.hpp"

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

/// Bindings are kept as preferences such as `keys.dash` and `buttons.dash`.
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

/// Those that are words, and no mere letters or signs.
void noteLabels(const Settings& settings, const Problems& problems) {
  const auto note = [&](const std::string& label) {
    if (std::ranges::any_of(label, [](char it) { return it >= 'a' && it <= 'z'; }) ||
        label.ends_with("MB"))
      problems.noteText(
          {.text = label, .cells = 16, .note = "a key or a button", .context = keyContext});
  };
  for (const KeyPlace& key : keyPlaces())
    if (key.printed == 0 && !settings.keyLabels.contains(key.name)) note(key.name);
  for (const auto& [key, label] : settings.keyLabels) note(label);
  for (const auto& [family, labels] : settings.gamepad.families)
    for (const auto& [button, label] : labels) note(label);
  for (const char* button : {"Back", "Start"}) note(button);
}

} // namespace

Bindings::Bindings(Context& game, const Settings& settings, const Gamepad& gamepad)
    : game_(game), bus_(game.bus), gamepad_(gamepad), keyLabels_(settings.keyLabels),
      keys_(InputDevice::KEYBOARD, settings.keys, game.settingsNode()["keys"], game.problems),
      buttons_(InputDevice::GAMEPAD, settings.buttons, game.settingsNode()["buttons"],
               game.problems) {
  keys_.setYielding(settings.yielding,
                    sparesIn(game.settingsNode()["spareKeys"], keys_, game.problems));
  buttons_.setYielding(settings.yielding,
                       sparesIn(game.settingsNode()["spareButtons"], buttons_, game.problems));
  noteLabels(settings, game.problems);
  onMention(game, "provides.actions",
            [this](std::string_view action, Node entry) { noteProvided(action, entry); });
  bus_.on<PluginReloaded>([this](const PluginReloaded&) { start(); });
  bus_.publishes<KeyLabel, KeyBinding, BindingCaptured, SetPreference>();
  bus_.reads<PluginInfo>();
  bus_.on<Settle>([this](const Settle&) {
    if (!std::exchange(current_, true) && !bus_.get<Preference>(Name(bindingsVersion))) migrate();
  });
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
void Bindings::noteProvided(Name action, Node entry) {
  const auto wish = [&](const KeyBindings& bindings, Node name) {
    return name.text().empty() ? ""
                               : bindings.check(std::string(name.text()), name, game_.problems);
  };
  game_.problems.noteText(
      {entry["label"].text(), entry["label"], 36, "an action on the Controls page"});
  noted_[action] = {action, std::string(entry["label"].text()), wish(keys_, entry["key"]),
                    wish(buttons_, entry["button"])};
}

void Bindings::start() {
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

void Bindings::announce() {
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
    KeyBindings::Keys keys = keys_.keysOf(action);
    KeyBindings::Keys buttons = buttons_.keysOf(action);
    for (std::string& key : keys) key = keyLabel(key);
    for (std::string& button : buttons) button = gamepad_.label(button);
    bus_.retain(KeyBinding{action, std::vector<Text>(keys.begin(), keys.end()),
                           std::vector<Text>(buttons.begin(), buttons.end()), labels_[action]});
    if (const std::string prompt = promptFor(action); prompt.empty() || isStandard(action, prompt))
      bus_.withdraw<KeyLabel>(action);
    else
      bus_.retain(KeyLabel{action, prompt});
  }
}

std::string Bindings::keyLabel(const std::string& key) const {
  if (keyLabels_.contains(key)) return keyLabels_.at(key);
  return layout_.labels.contains(key) ? layout_.labels.at(key) : key;
}

std::string Bindings::promptFor(Name action) const {
  const KeyBindings::Keys keys = keys_.keysOf(action);
  KeyBindings::Keys buttons = buttons_.keysOf(action);
  // A pad has no button for each weapon, and goes through them with one.
  if (buttons.empty() && action.text().starts_with("weapon"))
    buttons = buttons_.keysOf("nextWeapon");
  if (!buttons.empty() && (keys.empty() || hands_ == Hands::GAMEPAD))
    return gamepad_.label(buttons.front());
  if (keys.empty()) return "";
  const auto ofMouse = std::ranges::find_if(keys, isOfMouse);
  return keyLabel(hands_ == Hands::MOUSE && ofMouse != keys.end() ? *ofMouse : keys.front());
}

void Bindings::setLayout(const KeyboardLayout& layout) {
  if (layout == layout_) return;
  layout_ = layout;
  if (!announced_.empty()) announce();
}

void Bindings::setHands(Hands hands) {
  const std::string padLabel = gamepad_.label("A");
  const bool otherPad = std::exchange(padLabel_, padLabel) != padLabel;
  if (std::exchange(hands_, hands) != hands || otherPad) announce();
}

void Bindings::capture(const std::string& key) {
  const CaptureBinding asked = capturing_.value_or(CaptureBinding{});
  capturing_.reset();
  Name rival;
  rebind(asked.device, [&](KeyBindings& bindings) { rival = bindings.bind(asked.tag, key); });
  bus_.publish(BindingCaptured{asked.tag, rival});
}

/// The change counts at once, so rebinding works also when nothing keeps preferences.
void Bindings::rebind(InputDevice device, const std::function<void(KeyBindings&)>& change) {
  KeyBindings& bindings = bindingsOf(device);
  const KeyBindings before = bindings;
  change(bindings);
  std::set<Name> actions;
  for (const KeyBindings* each : {&before, &std::as_const(bindings)})
    for (const Name action : each->actions()) actions.insert(action);
  for (const Name action : actions)
    if (const std::string stored = bindings.stored(action); stored != before.stored(action))
      bus_.publish(SetPreference{fmt::format("{}{}", prefixOf(device), action), stored});
  if (!bus_.get<Preference>(Name(bindingsVersion)))
    bus_.publish(SetPreference{bindingsVersion, newestBindings});
  announce();
}

void Bindings::migrate() {
  for (const InputDevice device : bothDevices) {
    std::set<Name> stored;
    for (const Preference& it : bus_.all<Preference>())
      if (it.tag.text().starts_with(prefixOf(device)))
        stored.emplace(it.tag.text().substr(prefixOf(device).size()));
    if (stored.empty()) continue;
    rebind(device, [&](KeyBindings& it) {
      device == InputDevice::KEYBOARD ? migrateKeys(it, layout_) : migrateButtons(it, stored);
    });
  }
}

void Bindings::restore(Name preference, Text value) {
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

const KeyBindings& Bindings::of(InputDevice device) const {
  return device == InputDevice::KEYBOARD ? keys_ : buttons_;
}

KeyBindings& Bindings::bindingsOf(InputDevice device) {
  return device == InputDevice::KEYBOARD ? keys_ : buttons_;
}

} // namespace kata::display
