#pragma once

#include "input/gamepad.hpp"

#include <filesystem>

namespace kata::display {

/// The gamepads that are plugged in, through SDL. A device that SDL does not know for a controller
/// is never opened.
class SdlPads {
public:
  /// `mappings` is the player's gamecontrollerdb.txt, which need not exist. Its mistakes are
  /// warnings.
  SdlPads(const std::filesystem::path& mappings, Problems& problems);
  ~SdlPads();
  SdlPads(const SdlPads&) = delete;
  SdlPads& operator=(const SdlPads&) = delete;

  std::vector<PadState> read();
  /// `strength` is from 0 to 1. A pad with no motors does nothing.
  void rumble(int pad, float strength, float seconds) const;

private:
  bool started_ = false;
  std::map<int, std::shared_ptr<void>> open_; // by id
};

} // namespace kata::display
