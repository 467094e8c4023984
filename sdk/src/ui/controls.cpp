#include <kata/controls.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

#include <algorithm>

namespace kata {
namespace {

constexpr std::array<StandardAction, 25> standard{{
    {"up", "W"},         {"down", "S"},     {"left", "A"},        {"right", "D"},
    {"dash", "Space"},   {"attack", "J"},   {"heavyAttack", "K"}, {"weapon1", "1"},
    {"weapon2", "2"},    {"weapon3", "3"},  {"weapon4", "4"},     {"weapon5", "5"},
    {"weapon6", "6"},    {"weapon7", "7"},  {"weapon8", "8"},     {"weapon9", "9"},
    {"nextWeapon", "R"}, {"interact", "E"}, {"inventory", "I"},   {"cyclePotion", "Tab"},
    {"usePotion", "Q"},  {"ability", "L"},  {"confirm", "Space"}, {"cancel", "Esc"},
    {"pause", "Esc"},
}};

Name firstShared(List<Name> claimed, List<Name> pressed) {
  for (const Name action : claimed)
    if (pressed.contains(action)) return action;
  return {};
}

std::string_view actionMeant(std::string_view written) {
  written = trimmed(written);
  for (const StandardAction& it : standard)
    if (lowerCase(it.action) == lowerCase(written)) return it.action;
  return written;
}

/// Rewrites each {key:action}, in any letter case, with `replace(action)`.
template <class Replace>
std::string replaceKeys(std::string_view text, Replace replace) {
  constexpr std::string_view opening = "{key:";
  std::string result;
  while (true) {
    std::size_t start = text.find('{');
    while (start < text.size() && lowerCase(text.substr(start, opening.size())) != opening)
      start = text.find('{', start + 1);
    const std::size_t end = text.find('}', start);
    if (end == std::string_view::npos) return result.append(text);
    const std::size_t inside = start + opening.size();
    result.append(text.substr(0, start))
        .append(replace(actionMeant(text.substr(inside, end - inside))));
    text.remove_prefix(end + 1);
  }
}

} // namespace

std::span<const StandardAction> standardActions() {
  return standard;
}

Controls::Controls(Bus& bus, Name tag, std::function<void(Name)> onPress) : bus_(bus), tag_(tag) {
  bus.publishes<ActionClaim>();
  bus.reads<ActionHeld>();
  bus.on<ActionPressed>([this, onPress = std::move(onPress)](const ActionPressed& press) {
    if (const Name action = won(press.actions); action && onPress) onPress(action);
  });
}

void Controls::claim(List<Name> actions, int priority, bool exclusive) {
  bus_.retain(ActionClaim{{}, tag_, actions, priority, exclusive});
}

void Controls::release() {
  bus_.withdraw<ActionClaim>(tag_);
}

float Controls::held(Name action) const {
  const auto* hold = bus_.get<ActionHeld>(action);
  return hold && hold->strength > 0 && won({action}) ? std::min(hold->strength, 1.0F) : 0;
}

Name Controls::won(List<Name> actions) const {
  const auto claims = bus_.all<ActionClaim>();
  std::optional<std::size_t> winner;
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const bool wants = claims[i].exclusive || firstShared(claims[i].actions, actions);
    if (wants && (!winner || claims[i].priority >= claims[*winner].priority)) winner = i;
  }
  const bool mine =
      winner && claims.publisher(*winner).id() == bus_.host().id && claims[*winner].tag == tag_;
  return mine ? firstShared(claims[*winner].actions, actions) : Name();
}

KeyNames::KeyNames(Bus& bus) : bus_(bus) {
  bus.reads<KeyLabel>();
}

std::string KeyNames::label(Name action) const {
  if (const auto* rebound = bus_.get<KeyLabel>(action))
    return translate(rebound->label.view(), keyContext);
  const auto* found = std::ranges::find(standard, action.text(), &StandardAction::action);
  return found != standard.end() ? translate(found->key, keyContext) : action.str();
}

std::string KeyNames::expand(std::string_view text) const {
  return expandPart(translate(text));
}

std::string KeyNames::expandPart(std::string_view text) const {
  return replaceKeys(text, [this](std::string_view action) { return label(action); });
}

std::vector<std::string> actionsNamedIn(std::string_view text) {
  std::vector<std::string> actions;
  replaceKeys(text, [&](std::string_view action) { return actions.emplace_back(action); });
  return actions;
}

} // namespace kata
