#include "pages/binding_rows.hpp"

#include <kata/controls.hpp>
#include <kata/events/hud.hpp>

namespace kata::menus {
namespace {

std::string joined(List<Text> names, const std::string& none) {
  std::string all;
  for (const Text name : names)
    all.append(all.empty() ? "" : ", ").append(translate(name.view(), keyContext));
  return all.empty() ? none : all;
}

bool isClaimed(const Bus& bus, Name action) {
  return std::ranges::any_of(bus.all<ActionClaim>(),
                             [&](const ActionClaim& it) { return it.actions.contains(action); });
}

} // namespace

std::vector<Name> boundActions(const Bus& bus, const ControlWords& words) {
  std::vector<Name> actions;
  for (const KeyBinding& binding : bus.all<KeyBinding>())
    if (!List<Name>(words.whileClaimed).contains(binding.tag) || isClaimed(bus, binding.tag))
      actions.push_back(binding.tag);
  std::ranges::stable_sort(actions, {}, [&](Name action) {
    return std::ranges::find(words.actions, action, &ActionWords::id);
  });
  return actions;
}

std::string actionLabel(const Bus& bus, Name action, const ControlWords& words) {
  if (List<Name>(words.whileClaimed).contains(action))
    for (const HudSlot& slot : bus.all<HudSlot>())
      if (slot.action == action && !slot.label.empty()) return slot.label.str();
  const auto found = std::ranges::find(words.actions, action, &ActionWords::id);
  if (found != words.actions.end()) return found->label;
  const auto* binding = bus.get<KeyBinding>(action);
  return binding && !binding->label.empty() ? binding->label.str() : action.str();
}

Row bindingRow(const Bus& bus, Name action, InputDevice column, const ControlWords& words) {
  const KeyBinding& binding = *bus.get<KeyBinding>(action);
  return {.label = actionLabel(bus, action, words),
          .cells = {joined(binding.keys, words.unbound), joined(binding.buttons, words.unbound)},
          .cell = static_cast<int>(column)};
}

void addBindingColumns(const Settings& settings, Look& look) {
  look.width = widestPanel;
  look.columns = {settings.controls.keyboard, settings.controls.gamepad};
  for (Passage& passage : look.above) passage.size = TextSize::SMALL;
}

void addCapture(const Bus& bus, const Menu& menu, const Settings& settings, Look& look) {
  const ControlWords& words = settings.controls;
  const int left = static_cast<int>(std::ceil(settings.captureSeconds - toSeconds(menu.age)));
  look.heading = actionLabel(bus, menu.subject, words);
  look.above = {
      {menu.device == InputDevice::KEYBOARD ? words.askKey : words.askButton, settings.colors.text},
      {fill(words.countdown, {{"seconds", std::to_string(left)}}), settings.colors.faint,
       TextSize::SMALL}};
  look.rows.clear(); // the confirm key would be bound, not obeyed
}

} // namespace kata::menus
