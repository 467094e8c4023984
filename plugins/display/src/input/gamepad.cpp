#include "input/gamepad.hpp"

#include "screen/pixels.hpp"

#include <fmt/format.h>

namespace kata::display {
namespace {

/// Strengths move in steps, so that a trembling stick does not flood the bus and the recording.
constexpr float steps = 16;
/// A press ends only at this share of the strength that began it, so that it cannot stutter.
constexpr float letGo = 0.6F;

} // namespace

std::vector<std::string> buttonNames() {
  std::vector<std::string> names{"A",  "B",  "X",  "Y",    "LB",    "RB",   "LT",
                                 "RT", "LS", "RS", "Back", "Start", "Guide"};
  for (const char* part : {"Stick", "RightStick", "Dpad"})
    for (const char* way : {"Up", "Down", "Left", "Right"})
      names.push_back(std::string(part) + way);
  return names;
}

void checkLayouts(const GamepadSettings& settings, Node where, Problems& problems) {
  const std::vector<std::string> known = buttonNames();
  for (const auto& [id, layout] : settings.layouts)
    for (const std::string& button : layout.order)
      if (button != "none" && std::ranges::count(known, button) == 0)
        problems.error(where.at("layouts").at(id).at("order"),
                       fmt::format("there is no button called '{}'", button),
                       suggest(button, known));
}

Gamepad::News Gamepad::read(const std::vector<PadState>& pads) {
  News news;
  news.unplugged = slotInUse_ && std::ranges::count(pads, *slotInUse_, &PadState::slot) == 0;
  if (news.unplugged) slotInUse_.reset();

  Readings readings;
  for (const PadState& pad : pads) measure(pad, readings);
  for (const auto& entry : buttons_) readings.try_emplace(entry.first);
  for (const auto& [name, reading] : readings) {
    Button& button = buttons_[name];
    const bool pressed = !button.pressed && reading.leading && reading.strength >= settings_.press;
    if (pressed || reading.strength != button.strength)
      news.changes.push_back({name, reading.strength, pressed});
    if (pressed) {
      slotInUse_ = reading.pad->slot;
      vendorInUse_ = reading.pad->vendor;
    }
    button = {reading.strength,
              pressed || (button.pressed && reading.strength >= settings_.press * letGo)};
    if (reading.strength == 0) buttons_.erase(name);
  }
  return news;
}

void Gamepad::measure(const PadState& pad, Readings& readings) const {
  const auto note = [&](const std::string& button, float exact, bool leading = true) {
    const float strength = std::round(fraction(exact) * steps) / steps;
    if (strength > 0 && strength > readings[button].strength)
      readings[button] = {strength, leading, &pad};
  };
  // The dead zone is round, so that a stick keeps its exact direction.
  const auto noteStick = [&](const std::string& stick, Vec2 tilt) {
    const Vec2 push = normalized(tilt) * pastDeadZone(length(tilt));
    const bool across = std::abs(push.x) > std::abs(push.y);
    note(stick + (push.x < 0 ? "Left" : "Right"), std::abs(push.x), across);
    note(stick + (push.y < 0 ? "Up" : "Down"), std::abs(push.y), !across);
  };
  noteStick("Stick", pad.stick);
  noteStick("RightStick", pad.rightStick);
  note(pad.dpad.x < 0 ? "DpadLeft" : "DpadRight", std::round(std::abs(pad.dpad.x)));
  note(pad.dpad.y < 0 ? "DpadUp" : "DpadDown", std::round(std::abs(pad.dpad.y)));
  // A trigger rests at -1, but reads 0 on a pad that has none or has yet to report it.
  note("LT", pad.leftTrigger > settings_.deadZone ? 1 : 0);
  note("RT", pad.rightTrigger > settings_.deadZone ? 1 : 0);
  if (const PadLayout* layout = layoutOf(pad.vendor))
    for (std::size_t i = 0; i < std::min(layout->order.size(), pad.buttons.size()); ++i)
      if (pad.buttons[i] && layout->order[i] != "none") note(layout->order[i], 1);
}

float Gamepad::pastDeadZone(float tilt) const {
  return fraction((tilt - settings_.deadZone) / (settings_.fullTilt - settings_.deadZone));
}

std::string Gamepad::label(const std::string& button) const {
  const PadLayout* layout = layoutOf(vendorInUse_);
  if (layout && layout->labels.contains(button)) return layout->labels.at(button);
  return settings_.labels.contains(button) ? settings_.labels.at(button) : button;
}

const PadLayout* Gamepad::layoutOf(int vendor) const {
  for (const int wanted : {vendor, 0})
    for (const auto& entry : settings_.layouts)
      if (entry.second.vendor == wanted) return &entry.second;
  return nullptr;
}

} // namespace kata::display
