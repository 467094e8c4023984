#pragma once
// plugin.yaml says what each setting means.

#include <kata/options.hpp>

namespace kata::audio {

struct VoiceSettings {
  int count = 1;
  int perSound = 1;
  float gap = 0;
  float pitchSpread = 0;

  static constexpr std::array rules{between("count", 1, 200), between("perSound", 1, 200),
                                    between("gap", 0, 1), between("pitchSpread", 0, 0.5)};
};
KATA_STRUCT(VoiceSettings, (count, perSound, gap, pitchSpread));

struct HearingSettings {
  float pan = 0;
  float near = 1;
  float halving = 1;

  static constexpr std::array rules{between("pan", 0, 1), atLeast("near", 0), positive("halving")};
};
KATA_STRUCT(HearingSettings, (pan, near, halving));

struct Settings {
  VoiceSettings voices;
  HearingSettings hearing;
  float crossFade = 1;
  OptionSettings masterVolume;
  OptionSettings musicVolume;
  OptionSettings effectsVolume;

  static constexpr std::array rules{between("crossFade", 0.01, 30)};
};
KATA_STRUCT(Settings, (voices, hearing, crossFade, masterVolume, musicVolume, effectsVolume));

} // namespace kata::audio
