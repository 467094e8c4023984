#include "input/devices.hpp"

#include "screen/pixels.hpp"

#include <kata/events/preferences.hpp>

#include <SFML/System/Utf.hpp>

namespace kata::display {
namespace {

using Codes = sf::Keyboard;

bool isFunctionKey(Codes::Key key) {
  return key >= Codes::F1 && key <= Codes::F12;
}

/// What `keyTyped` calls it; nothing for a key that makes a character, or that only modifies one.
Name typedNameOf(Codes::Key key) {
  const std::map<Codes::Key, const char*> editing{
      {Codes::Enter, "Enter"},      {Codes::Escape, "Escape"}, {Codes::Backspace, "Backspace"},
      {Codes::Delete, "Delete"},    {Codes::Tab, "Tab"},       {Codes::Up, "Up"},
      {Codes::Down, "Down"},        {Codes::Left, "Left"},     {Codes::Right, "Right"},
      {Codes::Home, "Home"},        {Codes::End, "End"},       {Codes::PageUp, "PageUp"},
      {Codes::PageDown, "PageDown"}};
  if (isFunctionKey(key)) return "F" + std::to_string(key - Codes::F1 + 1);
  return editing.contains(key) ? editing.at(key) : Name();
}

} // namespace

Devices::Devices(Context& game, const Settings& settings)
    : game_(game), bus_(game.bus), fullRumble_(settings.gamepad.fullRumble),
      rumble_(game, "rumble", settings.rumble), actions_(game, settings),
      aiming_(bus_, actions_.bindings, settings.aim),
      mouse_(bus_, actions_, aiming_, toTicks(settings.keyRest)) {
  bus_.publishes<KeyTyped, FocusLost, Unfocused, Quit>();
  bus_.on<TypingWanted>([this](const TypingWanted&) { actions_.silenceKeys(); });
  bus_.on<ShakeCamera>([this](const ShakeCamera& e) { rumble(e); });
}

void Devices::start(const Desktop& desktop) {
  const std::filesystem::path folder = game_.configDir();
  pads_.emplace(folder.empty() ? folder : folder / "gamecontrollerdb.txt", game_.problems);
  actions_.bindings.setLayout(keyboard_.emplace(desktop).layout());
  actions_.bindings.start();
  rumble_.offer();
}

void Devices::listenTo(const Window& window) {
  actions_.releaseKeys();
  keyboard_->listenTo(window.handle());
}

void Devices::poll(Window& window, std::optional<Vec2> hero) {
  while (const auto event = window.poll()) handle(*event, window);
  mouse_.reportMove();
  for (const Keyboard::Stroke& stroke : keyboard_->poll()) strike(stroke);
  actions_.bindings.setLayout(keyboard_->layout());
  padTouched_ = actions_.readPads(pads_->read(), focused_);
  if (mouse_.points()) hero.reset();
  aiming_.update(hero, focused_ ? actions_.gamepad.aim() : Vec2{});
  window.showPointer(mouse_.points() || !focused_);
}

void Devices::handle(const sf::Event& event, const Window& window) {
  switch (event.type) {
    case sf::Event::KeyPressed: typeKey(event.key, window); break;
    case sf::Event::KeyReleased:
      if (event.key.code == repeating_) repeating_ = Codes::Unknown;
      break;
    case sf::Event::TextEntered: type(event.text.unicode); break;
    case sf::Event::GainedFocus:
      focused_ = true;
      bus_.withdraw<Unfocused>();
      break;
    case sf::Event::LostFocus:
      focused_ = false;
      repeating_ = Codes::Unknown;
      bus_.retain(Unfocused{});
      bus_.publish(FocusLost{});
      break;
    case sf::Event::Closed: bus_.publish(Quit{}); break;
    default: mouse_.handle(event, window);
  }
}

// Typing goes by what a key types, and actions by its place.
void Devices::typeKey(const sf::Event::KeyEvent& key, const Window& window) {
  const bool repeated = std::exchange(repeating_, key.code) == key.code;
  if (key.alt && key.code == Codes::Enter) {
    if (!repeated)
      bus_.publish(SetPreference{"fullscreen", window.wantsFullscreen() ? "off" : "on"});
  } else if (isFunctionKey(key.code) ? !repeated : typing()) {
    if (const Name name = typedNameOf(key.code)) bus_.publish(KeyTyped{{}, name});
  }
}

void Devices::type(char32_t character) {
  const bool control = character < U' ' || (character >= 0x7f && character < 0xa0);
  if (control || !typing()) return;
  std::string text;
  sf::Utf8::encode(character, std::back_inserter(text));
  bus_.publish(KeyTyped{text, {}});
}

void Devices::strike(const Keyboard::Stroke& stroke) {
  if (stroke.key.empty()) return actions_.releaseKeys();
  if (!stroke.down) return actions_.keyUp(stroke.key);
  if (!mouse_.points()) aiming_.useKey(stroke.key);
  actions_.keyDown(stroke.key, (stroke.alt && stroke.key == "Enter") || typing());
}

// Whatever shakes the view is felt too, so a mod's blows rumble with no more ado.
void Devices::rumble(const ShakeCamera& shake) {
  constexpr float longest = 1;
  const auto pad = actions_.gamepad.inUse();
  const float strength = fraction(shake.strength / fullRumble_) * fraction(rumble_.chosen().value);
  if (pad && focused_ && actions_.bindings.hands() == Hands::GAMEPAD && strength > 0)
    pads_->rumble(*pad, strength, fraction(shake.seconds / longest) * longest);
}

} // namespace kata::display
