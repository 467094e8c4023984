#include "input/key_bindings.hpp"

#include "input/gamepad.hpp"
#include "input/key_names.hpp"

#include <kata/controls.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace kata::display {
namespace {

constexpr std::string_view unbound = "none";

/// Where an action counts. Two actions may share a key if they never count in the same place.
enum Place : unsigned { IN_PLAY = 1, IN_MENUS = 2 };

unsigned placesOf(Name action) {
  if (action == "confirm" || action == "cancel") return IN_MENUS;
  const bool direction =
      action == "up" || action == "down" || action == "left" || action == "right";
  return direction ? IN_PLAY | IN_MENUS : IN_PLAY;
}

bool has(const KeyBindings::Keys& keys, const std::string& key) {
  return std::ranges::find(keys, key) != keys.end();
}

void exchange(KeyBindings::Keys& keys, const std::string& one, const std::string& other) {
  for (std::string& key : keys) key = key == one ? other : key == other ? one : key;
  std::erase(keys, "");
}

std::map<std::string, Name> menuKeysOf(InputDevice device) {
  if (device == InputDevice::KEYBOARD)
    return {{"Up", "up"},       {"Down", "down"},     {"Left", "left"},
            {"Right", "right"}, {"Enter", "confirm"}, {"Esc", "cancel"}};
  return {{"DpadUp", "up"},       {"DpadDown", "down"}, {"DpadLeft", "left"},
          {"DpadRight", "right"}, {"A", "confirm"},     {"B", "cancel"}};
}

Node itemCalled(const std::string& name, Node list) {
  for (const Node item : list.items())
    if (item.text() == name) return item;
  return list;
}

/// Plugins may have actions of their own, so only a near miss of a standard one is suspect.
void warnOfSlip(const std::string& action, Node where, Problems& problems) {
  std::vector<std::string> known;
  for (const StandardAction& standard : standardActions()) known.emplace_back(standard.action);
  if (!has(known, action) && !nearestName(action, known).empty())
    problems.warning(where, fmt::format("'{}' is not a standard action", action),
                     suggest(action, known));
}

} // namespace

KeyBindings::KeyBindings(InputDevice device, const WrittenBindings& written, Node where,
                         Problems& problems)
    : known_(device == InputDevice::KEYBOARD ? keyNames() : buttonNames()),
      pauseKey_(device == InputDevice::KEYBOARD ? "Esc" : "Start"), menuKeys_(menuKeysOf(device)) {
  for (const auto& [action, names] : written) {
    warnOfSlip(action, where.at(action), problems);
    Keys& keys = standard_[action];
    for (const std::string& name : names)
      if (const std::string* key = known(name))
        keys.push_back(*key);
      else
        problems.error(itemCalled(name, where.at(action)),
                       fmt::format("there is no {} called '{}'",
                                   device == InputDevice::KEYBOARD ? "key" : "button", name),
                       suggest(name, known_));
  }
  reset();
}

std::vector<Name> KeyBindings::actionsOf(const std::string& key, bool inMenu) const {
  std::set<Name> actions;
  for (const auto& [action, keys] : keys_)
    if (has(keys, key)) actions.insert(action);
  if (const auto usual = menuKeys_.find(key); inMenu && usual != menuKeys_.end()) {
    std::erase_if(actions, [](Name action) { return (placesOf(action) & IN_MENUS) != 0; });
    actions.insert(usual->second);
  }
  if (key == pauseKey_) actions.insert("pause");
  return {actions.begin(), actions.end()};
}

KeyBindings::Keys KeyBindings::keysOf(Name action) const {
  const auto found = keys_.find(action);
  Keys keys = found == keys_.end() ? Keys{} : found->second;
  if (action == "pause" && !has(keys, pauseKey_)) keys.push_back(pauseKey_);
  return keys;
}

std::vector<Name> KeyBindings::actions() const {
  std::vector<Name> actions;
  actions.reserve(keys_.size());
  for (const auto& entry : keys_) actions.push_back(entry.first);
  return actions;
}

Name KeyBindings::bind(Name action, const std::string& key) {
  if (key == pauseKey_ && action != "pause" && action != "cancel") return {};
  Keys& own = keys_[action];
  const std::string givenUp = own.empty() ? "" : own.front();
  if (key == givenUp) return {};

  // The two keys change places wherever either counts, so the swap cannot make a new clash.
  unsigned places = placesOf(action);
  Name rival;
  for (const auto& [other, keys] : keys_) {
    if (other == action || !has(keys, key) || (placesOf(other) & placesOf(action)) == 0) continue;
    if (!rival || (placesOf(other) & IN_PLAY) != 0) rival = other;
    places |= placesOf(other);
  }
  // An action that gives up the key that always pauses has nothing to hand on.
  if (rival && givenUp == pauseKey_) return {};
  for (auto& [other, keys] : keys_)
    if (rival && other != action && (placesOf(other) & places) != 0) exchange(keys, key, givenUp);
  if (own.empty())
    own.push_back(key);
  else
    exchange(own, key, givenUp);
  return rival;
}

std::string KeyBindings::stored(Name action) const {
  const auto found = keys_.find(action);
  if (found == keys_.end() || found->second == standardKeys(action)) return {};
  if (found->second.empty()) return std::string(unbound);
  return fmt::format("{}", fmt::join(found->second, " "));
}

bool KeyBindings::restore(Name action, std::string_view stored) {
  Keys& keys = keys_[action] = standardKeys(action);
  std::string words(stored);
  std::ranges::replace(words, ',', ' ');
  std::istringstream names(words);
  Keys chosen;
  for (std::string name; stored != unbound && names >> name;) {
    const std::string* key = known(name);
    if (!key) return false;
    if (!has(chosen, *key)) chosen.push_back(*key);
  }
  if (!stored.empty()) keys = chosen;
  return true;
}

const std::string* KeyBindings::known(std::string_view name) const {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  const auto found = std::ranges::find_if(known_, [&](const std::string& key) {
    return std::ranges::equal(key, name, {}, lower, lower);
  });
  return found == known_.end() ? nullptr : &*found;
}

KeyBindings::Keys KeyBindings::standardKeys(Name action) const {
  const auto found = standard_.find(action);
  return found == standard_.end() ? Keys{} : found->second;
}

} // namespace kata::display
