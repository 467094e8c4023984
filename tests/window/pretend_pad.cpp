// Preloaded into the game, this plugs one of SDL's virtual pads in while the file that $PRETEND_PAD
// names exists. Its words say what is pushed, by SDL's names: `a rightshoulder leftx=-0.5`. Each
// rumble is a line of the file of that name and `.rumble`.

#include <SDL.h>

#include <cstdlib>
#include <dlfcn.h>
#include <fstream>
#include <map>
#include <string>

namespace {

std::string padFile() {
  const char* path = std::getenv("PRETEND_PAD"); // NOLINT(concurrency-mt-unsafe)
  return path ? path : "";
}

SDL_Joystick* plugIn() {
  SDL_VirtualJoystickDesc pad{};
  pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
  pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
  pad.naxes = SDL_CONTROLLER_AXIS_MAX;
  pad.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
  pad.Rumble = [](void*, Uint16 heavy, Uint16 light) {
    if (heavy + light > 0)
      std::ofstream(padFile() + ".rumble", std::ios::app) << heavy << ' ' << light << '\n';
    return 0;
  };
  return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
}

void push(SDL_Joystick* pad, std::istream& words) {
  std::map<std::string, float> pushed;
  for (std::string word; words >> word;) {
    const std::size_t equals = word.find('=');
    pushed[word.substr(0, equals)] =
        equals == std::string::npos ? 1 : std::stof(word.substr(equals + 1));
  }
  for (int i = 0; i < SDL_JoystickNumButtons(pad); ++i) {
    const char* name =
        SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(i));
    SDL_JoystickSetVirtualButton(pad, i, pushed.contains(name) ? 1 : 0);
  }
  for (int i = 0; i < SDL_CONTROLLER_AXIS_MAX; ++i) {
    float tilt = pushed[SDL_GameControllerGetStringForAxis(static_cast<SDL_GameControllerAxis>(i))];
    if (i >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) tilt = 2 * tilt - 1;
    SDL_JoystickSetVirtualAxis(pad, i, static_cast<Sint16>(tilt * SDL_JOYSTICK_AXIS_MAX));
  }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): it takes the place of SDL's
extern "C" void SDL_GameControllerUpdate() {
  static SDL_Joystick* pad = nullptr;
  std::ifstream file(padFile());
  if (file.is_open() && !pad) pad = plugIn();
  if (file.is_open()) push(pad, file);
  if (!file.is_open() && pad) {
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    pad = nullptr;
  }
  reinterpret_cast<void (*)()>(dlsym(RTLD_NEXT, "SDL_GameControllerUpdate"))();
}
