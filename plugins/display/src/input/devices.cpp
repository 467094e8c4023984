#include "input/devices.hpp"

#include <kata/events/preferences.hpp>

#include <SFML/System/Utf.hpp>

namespace kata::display {
namespace {

std::vector<PadState> pluggedPads() {
  using J = sf::Joystick;
  std::vector<PadState> pads;
  for (unsigned slot = 0; slot < J::Count; ++slot) {
    // A pad's motion sensors, and some mice, show up as joysticks with few buttons or none.
    constexpr unsigned fewestButtons = 6;
    if (!J::isConnected(slot) || J::getButtonCount(slot) < fewestButtons) continue;
    const auto axis = [&](J::Axis which) { return J::getAxisPosition(slot, which) / 100; };
    PadState pad{.slot = slot,
                 .vendor = static_cast<int>(J::getIdentification(slot).vendorId),
                 .stick = {axis(J::X), axis(J::Y)},
                 .rightStick = {axis(J::U), axis(J::V)},
                 .dpad = {axis(J::PovX), axis(J::PovY)},
                 .leftTrigger = axis(J::Z),
                 .rightTrigger = axis(J::R)};
    for (unsigned button = 0; button < J::ButtonCount; ++button)
      pad.buttons[button] = J::isButtonPressed(slot, button);
    pads.push_back(pad);
  }
  return pads;
}

} // namespace

Devices::Devices(Context& game, const Settings& settings)
    : bus_(game.bus), actions_(game, settings), rest_(toTicks(settings.keyRest)) {
  bus_.publishes<PointerMoved, PointerPressed, PointerScrolled, KeyTyped, FocusLost, Quit>();
  bus_.reads<PointerWanted>();
  bus_.on<Settle>([this](const Settle& e) { now_ = e.tick; });
  bus_.on<TypingWanted>([this](const TypingWanted&) { actions_.silenceKeys(); });
}

void Devices::poll(Window& window) {
  window.showPointer(!bus_.all<PointerWanted>().empty());
  while (const auto event = window.poll()) handle(*event, window);
  reportMove();
  actions_.readPads(pluggedPads(), focused_);
}

void Devices::reportMove() {
  if (const auto to = std::exchange(moved_, {}); to && std::exchange(pointer_, *to) != *to)
    bus_.publish(PointerMoved{static_cast<int>(to->x), static_cast<int>(to->y)});
}

void Devices::handle(const sf::Event& event, const Window& window) {
  switch (event.type) {
    case sf::Event::KeyPressed: press(event.key, window); break;
    case sf::Event::KeyReleased:
      if (event.key.code == repeating_) repeating_ = sf::Keyboard::Unknown;
      actions_.keyUp(nameOf(event.key.code));
      break;
    case sf::Event::TextEntered: type(event.text.unicode); break;
    case sf::Event::GainedFocus: focused_ = true; break;
    case sf::Event::LostFocus:
      focused_ = false;
      repeating_ = sf::Keyboard::Unknown;
      actions_.releaseKeys();
      bus_.publish(FocusLost{});
      break;
    case sf::Event::Closed: bus_.publish(Quit{}); break;
    default:
      if (!bus_.all<PointerWanted>().empty()) point(event, window);
  }
}

void Devices::press(const sf::Event::KeyEvent& key, const Window& window) {
  const bool repeated = std::exchange(repeating_, key.code) == key.code;
  const bool togglesScreen = key.alt && key.code == sf::Keyboard::Enter;
  if (togglesScreen) {
    if (!repeated)
      bus_.publish(SetPreference{"fullscreen", window.wantsFullscreen() ? "off" : "on"});
  } else if (isFunctionKey(key.code) ? !repeated : typing()) {
    if (const Name name = typedNameOf(key.code)) bus_.publish(KeyTyped{{}, name});
  }
  actions_.keyDown(nameOf(key.code), togglesScreen || typing());
}

void Devices::type(char32_t character) {
  const bool control = character < U' ' || (character >= 0x7f && character < 0xa0);
  if (control || !typing()) return;
  std::string text;
  sf::Utf8::encode(character, std::back_inserter(text));
  bus_.publish(KeyTyped{text, {}});
}

void Devices::point(const sf::Event& event, const Window& window) {
  if (event.type == sf::Event::MouseMoved) {
    moved_ = window.toCanvas(xy(event.mouseMove));
  } else if (event.type == sf::Event::MouseButtonPressed) {
    const sf::Mouse::Button button = event.mouseButton.button;
    if (button == sf::Mouse::Left || button == sf::Mouse::Right)
      click(window.toCanvas(xy(event.mouseButton)), button == sf::Mouse::Right);
  } else if (event.type == sf::Event::MouseWheelScrolled &&
             event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
    reportMove(); // which would otherwise select again what the wheel has left
    bus_.publish(PointerScrolled{event.mouseWheelScroll.delta > 0 ? -1 : 1});
  }
}

/// A click somewhere else has been aimed, so it is meant however soon it comes.
void Devices::click(Vec2 at, bool secondary) {
  constexpr float tremor = 4;
  if (distance(std::exchange(clickedAt_, at), at) > tremor) clicking_ = {};
  bus_.publish(PointerPressed{static_cast<int>(at.x), static_cast<int>(at.y), secondary,
                              clicking_.at(secondary ? 1 : 0).press(now_, rest_)});
}

} // namespace kata::display
