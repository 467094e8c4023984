// Preloaded into the game, this stands in for SFML's joysticks. The file that $PRETEND_PAD names
// holds a number with a bit for each button and then the eight axes. No file is no pad.

#include <SFML/Window/Joystick.hpp>

#include <array>
#include <cstdlib>
#include <fstream>

namespace {

struct Pad {
  bool plugged = false;
  unsigned buttons = 0;
  std::array<float, sf::Joystick::AxisCount> axes{};
};

Pad& pad() {
  static Pad state;
  return state;
}

} // namespace

bool sf::Joystick::isConnected(unsigned joystick) {
  const char* path = std::getenv("PRETEND_PAD"); // NOLINT(concurrency-mt-unsafe)
  if (joystick != 0 || !path) return false;
  std::ifstream file(path);
  pad() = {};
  pad().plugged = static_cast<bool>(file >> pad().buttons);
  for (float& axis : pad().axes) file >> axis;
  return pad().plugged;
}

unsigned sf::Joystick::getButtonCount(unsigned /*joystick*/) {
  return ButtonCount;
}

bool sf::Joystick::isButtonPressed(unsigned /*joystick*/, unsigned button) {
  return (pad().buttons >> button & 1U) != 0;
}

float sf::Joystick::getAxisPosition(unsigned /*joystick*/, Axis axis) {
  return pad().axes.at(axis);
}
