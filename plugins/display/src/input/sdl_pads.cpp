#include "input/sdl_pads.hpp"

#include <kata/files.hpp>
#include <kata/text.hpp>

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace kata::display {
namespace {

constexpr std::size_t largestMappings = std::size_t{4} << 20;

// In the order of SDL_GameControllerButton.
constexpr std::array sdlButtons{"A",     "B",      "X",        "Y",        "Back",
                                "Guide", "Start",  "LS",       "RS",       "LB",
                                "RB",    "DpadUp", "DpadDown", "DpadLeft", "DpadRight"};

std::string familyOf(SDL_GameController* pad) {
  switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return "playStation";
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return "nintendo";
    default: return "";
  }
}

PadState stateOf(int id, SDL_GameController* pad) {
  const auto axis = [&](SDL_GameControllerAxis which) {
    return static_cast<float>(SDL_GameControllerGetAxis(pad, which)) / SDL_JOYSTICK_AXIS_MAX;
  };
  PadState state{.id = id,
                 .family = familyOf(pad),
                 .stick = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                 .rightStick = {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)},
                 .leftTrigger = axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                 .rightTrigger = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};
  for (int i = 0; i < std::ssize(sdlButtons); ++i)
    if (SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(i)) != 0)
      state.buttons.insert(sdlButtons.at(i));
  // A pad with no stick walks with its d-pad.
  if (SDL_GameControllerHasAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) == SDL_FALSE) {
    const auto take = [&](const char* way) { return static_cast<float>(state.buttons.erase(way)); };
    state.stick = {take("DpadRight") - take("DpadLeft"), take("DpadDown") - take("DpadUp")};
  }
  return state;
}

/// Why it is no mapping, or nothing. SDL itself would pass over such a line in silence.
std::string addMapping(const std::string& line) {
  constexpr std::size_t guidLength = 32;
  const std::size_t system = line.find("platform:");
  if (system != std::string::npos &&
      !lowerCase(line.substr(system))
           .starts_with(lowerCase(fmt::format("platform:{}", SDL_GetPlatform()))))
    return "";
  if (line.find_first_not_of("0123456789abcdefABCDEF") != guidLength || line[guidLength] != ',')
    return "it does not begin with a pad's GUID of 32 digits and a comma";
  if (std::ranges::count(line, ':') == (system == std::string::npos ? 0 : 1))
    return "it maps no button";
  return SDL_GameControllerAddMapping(line.c_str()) < 0 ? SDL_GetError() : "";
}

void addMappings(const std::filesystem::path& file, Problems& problems) {
  const std::string name = file.string();
  KataNode place{.column = 1, .file = name.c_str()};
  std::string text;
  try {
    if (std::filesystem::exists(file) && std::filesystem::file_size(file) > largestMappings)
      return problems.warning(Node(&place), "this file is larger than 4 MiB, and is not used",
                              "keep only the lines for your pads");
    text = readFile(file).value_or("");
  } catch (const std::system_error& error) {
    return problems.warning(Node(&place), "this file cannot be read: " + error.code().message(),
                            "check its permissions");
  }
  if (text.find('\0') != std::string::npos)
    return problems.warning(Node(&place), "this file is not in UTF-8, and is not used",
                            "save it again as UTF-8");
  std::ranges::replace(text, '\t', ' ');
  std::istringstream lines{std::string(withoutByteOrderMark(text))};
  for (std::string line; std::getline(lines, line);) {
    ++place.line;
    line.erase(line.find_last_not_of(" \r") + 1).erase(0, line.find_first_not_of(' '));
    if (line.empty() || line.starts_with('#')) continue;
    if (const std::string why = addMapping(line); !why.empty())
      problems.warning(Node(&place), "this line is not used: " + why,
                       "copy the pad's whole line from the tool or list that made it");
  }
}

} // namespace

SdlPads::SdlPads(const std::filesystem::path& mappings, Problems& problems) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window to have focus
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // buttons go by place, as keys do
  started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
  if (!started_) {
    problems.warning({}, fmt::format("gamepads cannot be used: {}", SDL_GetError()),
                     "play with the keyboard and mouse");
    return;
  }
  // Nobody takes them from SDL's queue.
  SDL_JoystickEventState(SDL_IGNORE);
  SDL_GameControllerEventState(SDL_IGNORE);
  if (!mappings.empty()) addMappings(mappings, problems);
}

SdlPads::~SdlPads() {
  open_.clear();
  SDL_Quit();
}

std::vector<PadState> SdlPads::read() {
  if (!started_) return {};
  SDL_GameControllerUpdate();
  std::map<int, std::shared_ptr<void>> plugged;
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    const int id = SDL_JoystickGetDeviceInstanceID(index);
    if (open_.contains(id))
      plugged[id] = open_[id];
    else if (SDL_GameController* pad = SDL_GameControllerOpen(index))
      plugged[id].reset(pad, SDL_GameControllerClose);
    else
      plugged[id]; // so that it is not tried in every frame
  }
  open_ = std::move(plugged);
  std::vector<PadState> pads;
  for (const auto& [id, pad] : open_)
    if (pad) pads.push_back(stateOf(id, static_cast<SDL_GameController*>(pad.get())));
  return pads;
}

void SdlPads::rumble(int pad, float strength, float seconds) const {
  if (!open_.contains(pad)) return;
  const auto heavy = static_cast<Uint16>(strength * strength * UINT16_MAX);
  const auto light = static_cast<Uint16>(strength * UINT16_MAX);
  SDL_GameControllerRumble(static_cast<SDL_GameController*>(open_.at(pad).get()), heavy, light,
                           static_cast<Uint32>(seconds * 1000));
}

} // namespace kata::display
