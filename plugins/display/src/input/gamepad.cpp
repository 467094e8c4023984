#include "input/gamepad.hpp"

#include "screen/pixels.hpp"

#include <fmt/format.h>

namespace kata::display {
namespace {

/// Strengths move in steps, so that a trembling stick does not flood the bus and the recording.
constexpr float steps = 64;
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

void checkLabels(Node settings, Problems& problems) {
  const std::vector<std::string> known = buttonNames();
  std::vector<Node> lists{settings["labels"]};
  for (const auto& [family, labels] : settings["families"].entries()) lists.push_back(labels);
  for (const Node labels : lists)
    for (const auto& [button, label] : labels.entries())
      if (std::ranges::count(known, button.text()) == 0)
        problems.error(button, fmt::format("there is no button called '{}'", button.text()),
                       suggest(button.text(), known));
}

Gamepad::News Gamepad::read(const std::vector<PadState>& pads) {
  News news;
  news.unplugged = inUse_ && std::ranges::count(pads, *inUse_, &PadState::id) == 0;
  if (news.unplugged) inUse_.reset();

  aim_ = {};
  for (const PadState& pad : pads)
    if (const float tilt = pastDeadZone(length(pad.rightStick)); tilt > length(aim_))
      aim_ = normalized({pad.rightStick.x, -pad.rightStick.y}) * tilt;

  Readings readings;
  for (const PadState& pad : pads) measure(pad, readings);
  for (const auto& entry : buttons_) readings.try_emplace(entry.first);
  for (const auto& [name, reading] : readings) {
    Button& button = buttons_[name];
    const bool pressed = !button.pressed && reading.leading && reading.strength >= settings_.press;
    if (pressed || reading.strength != button.strength)
      news.changes.push_back({name, reading.strength, pressed});
    if (pressed) {
      inUse_ = reading.pad->id;
      family_ = reading.pad->family;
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
  for (const auto& [trigger, pull] : {std::pair("LT", pad.leftTrigger), {"RT", pad.rightTrigger}})
    if (pull >= settings_.trigger * (buttons_.contains(trigger) ? letGo : 1)) note(trigger, 1);
  for (const std::string& button : pad.buttons) note(button, 1);
}

float Gamepad::pastDeadZone(float tilt) const {
  return fraction((tilt - settings_.deadZone) / (settings_.fullTilt - settings_.deadZone));
}

std::string Gamepad::label(const std::string& button) const {
  const auto family = settings_.families.find(family_);
  if (family != settings_.families.end() && family->second.contains(button))
    return family->second.at(button);
  return settings_.labels.contains(button) ? settings_.labels.at(button) : button;
}

} // namespace kata::display
