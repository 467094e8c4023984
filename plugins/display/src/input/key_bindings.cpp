#include "input/key_bindings.hpp"

#include "input/gamepad.hpp"
#include "input/key_names.hpp"

#include <kata/controls.hpp>
#include <kata/text.hpp>

#include <fmt/ranges.h>

#include <algorithm>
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
    : noun_(device == InputDevice::KEYBOARD ? "key" : "button"),
      known_(device == InputDevice::KEYBOARD ? keyNames() : buttonNames()),
      pauseKey_(device == InputDevice::KEYBOARD ? "Esc" : "Start"), menuKeys_(menuKeysOf(device)) {
  for (const auto& [action, names] : written) {
    warnOfSlip(action, where.at(action), problems);
    Keys& keys = written_[action];
    for (const std::string& name : names)
      keys.push_back(check(name, itemCalled(name, where.at(action)), problems));
    std::erase(keys, "");
  }
  assignStandard();
}

std::string KeyBindings::check(const std::string& name, Node where, Problems& problems) const {
  if (const std::string* key = known(name)) return *key;
  problems.error(where, fmt::format("there is no {} called '{}'", noun_, name),
                 suggest(name, known_));
  return "";
}

void KeyBindings::setYielding(const std::vector<Name>& actions, Keys spares) {
  yielding_ = actions;
  spares_ = std::move(spares);
  assignStandard();
}

void KeyBindings::setProvided(std::map<Name, std::string> wishes) {
  provided_ = std::move(wishes);
  assignStandard();
}

// The player's choices play no part here, so that changing one key moves no other.
void KeyBindings::assignStandard() {
  standard_ = written_;
  wishes_.clear();
  for (const Name action : yielding_)
    if (!standardKeys(action).empty())
      wishes_.emplace_back(action, std::exchange(standard_[action], {}));
  for (const auto& [action, key] : provided_) {
    const auto isIt = [id = action.text()](const StandardAction& it) { return it.action == id; };
    if (!written_.contains(action) && std::ranges::none_of(standardActions(), isIt))
      wishes_.emplace_back(action, key.empty() ? Keys{} : Keys{key});
  }

  std::set<std::string> taken{pauseKey_};
  for (const auto& [action, keys] : standard_) taken.insert(keys.begin(), keys.end());
  for (const auto& [action, keys] : wishes_)
    for (const std::string& key : keys)
      if (taken.insert(key).second) standard_[action].push_back(key);
  for (const auto& [action, keys] : wishes_)
    if (standard_[action] != keys || keys.empty()) giveSpareIfNeeded(standard_[action], taken);
  applyChoices();
}

void KeyBindings::applyChoices() {
  keys_ = standard_;
  for (const auto& [action, keys] : chosen_) keys_[action] = keys;
  std::set<std::string> taken{pauseKey_};
  for (const auto& [action, keys] : keys_) taken.insert(keys.begin(), keys.end());

  for (const auto& [action, wish] : wishes_) {
    if (chosen_.contains(action)) continue;
    const auto isChosen = [&, places = placesOf(action)](const std::string& key) {
      return std::ranges::any_of(chosen_, [&](const auto& it) {
        return (placesOf(it.first) & places) != 0 && has(it.second, key);
      });
    };
    if (Keys& keys = keys_[action]; std::erase_if(keys, isChosen) > 0)
      giveSpareIfNeeded(keys, taken);
  }
}

// Not everyone has a mouse, so that alone will not do.
void KeyBindings::giveSpareIfNeeded(Keys& keys, std::set<std::string>& taken) const {
  if (!std::ranges::all_of(keys, isOfMouse)) return;
  const auto spare = std::ranges::find_if(spares_, [&](auto& it) { return !taken.contains(it); });
  if (spare != spares_.end()) keys.insert(keys.begin(), *taken.insert(*spare).first);
}

void KeyBindings::reset() {
  chosen_.clear();
  applyChoices();
}

// A key that was only wished for is kept as a choice too, since a new mod could change the
// standard.
void KeyBindings::note(Name action, const Keys& keys) {
  const bool wishes = std::ranges::count(wishes_, action, &std::pair<Name, Keys>::first) != 0;
  if (!wishes && keys == standardKeys(action))
    chosen_.erase(action);
  else
    chosen_[action] = keys;
}

void KeyBindings::choose(Name action, const Keys& keys) {
  note(action, keys);
  applyChoices();
}

KeyBindings::Keys KeyBindings::fixedKeys(Name action) const {
  if (chosen_.contains(action)) return chosen_.at(action);
  const bool wishes = std::ranges::count(wishes_, action, &std::pair<Name, Keys>::first) != 0;
  return wishes ? Keys{} : standardKeys(action);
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
  std::map<Name, Keys> before = keys_;
  Keys& own = keys_[action];
  const auto first = std::ranges::find(own, isOfMouse(key), isOfMouse);
  const std::string givenUp = first == own.end() ? "" : *first;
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
  if (givenUp.empty())
    own.insert(isOfMouse(key) ? own.end() : own.begin(), key);
  else
    exchange(own, key, givenUp);
  for (const auto& [other, keys] : keys_)
    if (keys != before[other]) note(other, keys);
  applyChoices();
  return rival;
}

std::string KeyBindings::stored(Name action) const {
  const auto found = chosen_.find(action);
  if (found == chosen_.end()) return {};
  if (found->second.empty()) return std::string(unbound);
  return fmt::format("{}", fmt::join(found->second, " "));
}

bool KeyBindings::restore(Name action, std::string_view stored) {
  chosen_.erase(action);
  applyChoices();
  std::string words(stored);
  std::ranges::replace(words, ',', ' ');
  std::istringstream names(words);
  Keys chosen;
  for (std::string name; stored != unbound && names >> name;) {
    const std::string* key = known(name);
    if (!key) return false;
    if (!has(chosen, *key)) chosen.push_back(*key);
  }
  if (!stored.empty()) note(action, chosen);
  applyChoices();
  return true;
}

const std::string* KeyBindings::known(std::string_view name) const {
  const auto found = std::ranges::find(known_, lowerCase(name), lowerCase);
  return found == known_.end() ? nullptr : &*found;
}

KeyBindings::Keys KeyBindings::standardKeys(Name action) const {
  const auto found = standard_.find(action);
  return found == standard_.end() ? Keys{} : found->second;
}

} // namespace kata::display
