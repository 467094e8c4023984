#include "input/mouse.hpp"

namespace kata::display {
namespace {

std::string nameOf(sf::Mouse::Button button) {
  constexpr std::array names{"MouseLeft", "MouseRight", "MouseMiddle", "MouseBack", "MouseForward"};
  return names.at(button);
}

} // namespace

Mouse::Mouse(Bus& bus, Actions& actions, Aiming& aiming, Ticks rest)
    : bus_(bus), actions_(actions), aiming_(aiming), rest_(rest) {
  bus.publishes<PointerMoved, PointerPressed, PointerScrolled>();
  bus.reads<PointerWanted>();
  bus.on<Settle>([this](const Settle& e) { now_ = e.tick; });
}

void Mouse::handle(const sf::Event& event, const Window& window) {
  if (event.type == sf::Event::MouseMoved) {
    const Vec2 at = window.toCanvas(xy(event.mouseMove));
    if (points()) moved_ = at;
    aiming_.useMouse(at, points() ? Aiming::Use::POINTS : Aiming::Use::MOVES);
  } else if (event.type == sf::Event::MouseButtonPressed) {
    press(nameOf(event.mouseButton.button), window.toCanvas(xy(event.mouseButton)));
  } else if (event.type == sf::Event::MouseButtonReleased) {
    actions_.keyUp(nameOf(event.mouseButton.button));
    if (const auto button = event.mouseButton.button; button <= sf::Mouse::Right && !clickedAt_)
      clicking_.at(button).release(now_);
  } else if (event.type == sf::Event::MouseWheelScrolled &&
             event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
    const std::string way = event.mouseWheelScroll.delta > 0 ? "WheelUp" : "WheelDown";
    press(way, window.toCanvas(xy(event.mouseWheelScroll)));
    actions_.keyUp(way);
  }
}

void Mouse::press(const std::string& button, Vec2 at) {
  const bool main = button == "MouseLeft" || button == "MouseRight";
  const bool secondary = button == "MouseRight";
  if (actions_.bindings.captures(InputDevice::KEYBOARD)) return actions_.keyDown(button, false);
  if (!points()) {
    if (main) clicking_.at(secondary ? 1 : 0).press(now_, rest_);
    clickedAt_.reset();
    aiming_.useMouse(at, Aiming::Use::CLICKS);
    actions_.keyDown(button, false);
  } else if (main) {
    click(at, secondary);
  } else if (button.starts_with("Wheel")) {
    reportMove(); // which would otherwise select again what the wheel has left
    bus_.publish(PointerScrolled{button == "WheelUp" ? -1 : 1});
  } else {
    actions_.keyDown(button, false);
  }
}

void Mouse::reportMove() {
  if (const auto to = std::exchange(moved_, {}); to && std::exchange(pointer_, *to) != *to)
    bus_.publish(PointerMoved{static_cast<int>(to->x), static_cast<int>(to->y)});
}

/// A click somewhere else has been aimed, so it is meant however soon it comes. But not one of a
/// flurry that began in a fight, where the mouse is always on the move.
void Mouse::click(Vec2 at, bool secondary) {
  constexpr float tremor = 4;
  if (clickedAt_ && distance(*clickedAt_, at) > tremor) clicking_ = {};
  const int busyFor = clicking_.at(secondary ? 1 : 0).press(now_, rest_);
  if (clickedAt_ || busyFor == 0) clickedAt_ = at;
  bus_.publish(PointerPressed{static_cast<int>(at.x), static_cast<int>(at.y), secondary, busyFor});
}

} // namespace kata::display
