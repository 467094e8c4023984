#pragma once

#include <kata/describe.hpp>

namespace kata::rooms {

struct FadeSettings {
  float seconds = 0;
  Color color;
  static constexpr std::array rules{between("seconds", 0, 10)};
};
KATA_STRUCT(FadeSettings, (seconds, color));

struct ExitSettings {
  float range = 0;
  int priority = 0;
  std::string prompt;
  std::string shutPrompt;
  std::string unknownTitle;
  std::string notClearMessage;
  std::string lockedMessage;
  Name openSound;
  Name passSound;
  Name shutSound;
  static constexpr std::array rules{between("range", 0.5, 20), allForPlayers()};
};
KATA_STRUCT(ExitSettings, (range, priority, prompt, shutPrompt, unknownTitle, notClearMessage,
                           lockedMessage, openSound, passSound, shutSound));

struct WaveSettings {
  float seconds = 0;
  Name mark;
  Name sound;
  static constexpr std::array rules{between("seconds", 0, 60), required("mark"),
                                    mentions("mark", "props", KATA_ERROR)};
};
KATA_STRUCT(WaveSettings, (seconds, mark, sound));

struct MissingRoomWords {
  std::string stay;
  std::string return_;

  static constexpr std::array rules{allForPlayers()};
};
KATA_STRUCT(MissingRoomWords, (stay, return_));

struct Settings {
  Name start;
  Name playerKind;
  Name theme;
  FadeSettings fade;
  ExitSettings exits;
  WaveSettings waves;
  MissingRoomWords missingRoom;
  static constexpr std::array rules{required("start"), required("playerKind"), required("theme"),
                                    mentions("start", "rooms", KATA_ERROR),
                                    mentions("theme", "themes", KATA_ERROR)};
};
KATA_STRUCT(Settings, (start, playerKind, theme, fade, exits, waves, missingRoom));

} // namespace kata::rooms
