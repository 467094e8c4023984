// With SDL's virtual devices, which need no hardware.

#include "input/sdl_pads.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <fstream>

namespace kata::display {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class VirtualPads : public testing::Test {
protected:
  VirtualPads() { start(""); }
  ~VirtualPads() override { std::filesystem::remove(file); }

  void start(const std::string& mappings) {
    pads.reset();
    std::ofstream(file) << mappings;
    pads.emplace(file, problems);
  }
  static SDL_Joystick* plug(SDL_JoystickType type, int axes, Uint16 vendor = 1,
                            Uint16 product = 1) {
    SDL_VirtualJoystickDesc device{};
    device.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    device.type = static_cast<Uint16>(type);
    device.naxes = static_cast<Uint16>(axes);
    device.nbuttons = 15;
    device.vendor_id = vendor;
    device.product_id = product;
    return SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&device));
  }
  /// Whatever else is plugged into this machine is left out.
  std::optional<PadState> read(SDL_Joystick* device) {
    for (const PadState& pad : pads->read())
      if (pad.id == SDL_JoystickInstanceID(device)) return pad;
    return std::nullopt;
  }
  static std::string guidOf(SDL_Joystick* device) {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(device), text.data(), text.size());
    return text.data();
  }

  std::filesystem::path file =
      std::filesystem::path(testing::TempDir()) / ("pads" + std::to_string(getpid()));
  std::vector<std::string> warnings;
  Problems problems{[this](KataSeverity, Node where, auto message, auto) {
    warnings.push_back(std::to_string(where.raw()->line) + ": " + std::string(message));
  }};
  std::optional<SdlPads> pads;
};

TEST_F(VirtualPads, OneIsReadFromWhenItIsPluggedInUntilItIsPulledOut) {
  SDL_Joystick* device = plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6);
  ASSERT_TRUE(read(device));
  SDL_JoystickSetVirtualButton(device, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
  SDL_JoystickSetVirtualAxis(device, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MAX);
  EXPECT_THAT(read(device).value().buttons, ElementsAre("RB"));
  EXPECT_EQ(read(device).value().rightStick, (Vec2{0, 1}));
  const std::size_t plugged = pads->read().size();
  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
  EXPECT_EQ(pads->read().size(), plugged - 1);
}

TEST_F(VirtualPads, ADeviceThatIsNoPadIsNeverRead) {
  SDL_Joystick* device = plug(SDL_JOYSTICK_TYPE_UNKNOWN, 2);
  SDL_JoystickSetVirtualAxis(device, 0, SDL_JOYSTICK_AXIS_MIN);
  EXPECT_FALSE(read(device));
}

TEST_F(VirtualPads, TheMakerIsKnownForItsLabels) {
  EXPECT_EQ(read(plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 0x054c, 0x09cc)).value().family,
            "playStation");
  EXPECT_EQ(read(plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 0x057e, 0x2009)).value().family,
            "nintendo");
}

TEST_F(VirtualPads, ThePlayersOwnListMakesAPadOfItAndOneWithNoStickWalksWithItsDpad) {
  const std::string guid = guidOf(plug(SDL_JOYSTICK_TYPE_UNKNOWN, 2));
  start("\xef\xbb\xbf" + guid + ",Mine,a:b7,dpleft:b2,platform:Linux,\r\n\r\n# More\r\n" + guid +
        ",Mine,a:b0,platform:Windows,\r\n");
  SDL_Joystick* device = plug(SDL_JOYSTICK_TYPE_UNKNOWN, 2);
  SDL_JoystickSetVirtualButton(device, 7, 1);
  SDL_JoystickSetVirtualButton(device, 2, 1);
  read(device);
  EXPECT_THAT(read(device).value().buttons, ElementsAre("A"));
  EXPECT_EQ(read(device).value().stick, (Vec2{-1, 0}));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(VirtualPads, ALineThatIsNoMappingIsNamed) {
  start("# Mine\nMy pad,a:b0\n" + std::string(32, '1') + ",Bare,platform:Linux,\n");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("2: this line is not used: it does not begin with"),
                                    HasSubstr("3: this line is not used: it maps no button")));
}

} // namespace
} // namespace kata::display
