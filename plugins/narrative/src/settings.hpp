#pragma once
// plugin.yaml explains each of these.

#include "script/phrase.hpp"

#include <kata/events/screen.hpp>
#include <kata/options.hpp>

namespace kata::narrative {

struct Colors {
  Color text;
  Color name;
  Color choice;
  Color chosen;
  Color hint;
  Color letterbox;
  Color captionShade;
};
KATA_STRUCT(Colors, (text, name, choice, chosen, hint, letterbox, captionShade));

struct Sounds {
  Name type;
  Name advance;
  Name select;
  Name choose;
};
KATA_STRUCT(Sounds, (type, advance, select, choose));

struct TypingSettings {
  int sentenceRest = 0;
  int commaRest = 0;
  float soundInterval = 0;

  static constexpr std::array rules{between("sentenceRest", 0, 100), between("commaRest", 0, 100),
                                    atLeast("soundInterval", 0)};
};
KATA_STRUCT(TypingSettings, (sentenceRest, commaRest, soundInterval));

struct CutsceneSettings {
  int letterboxHeight = 0;
  float captionSeconds = 0;
  float captionSecondsPerCharacter = 0;
  std::string skipHint;

  static constexpr std::array rules{
      between("letterboxHeight", 0, 120), between("captionSeconds", 0, 60),
      between("captionSecondsPerCharacter", 0, 1), forPlayers("skipHint", 70)};
};
KATA_STRUCT(CutsceneSettings,
            (letterboxHeight, captionSeconds, captionSecondsPerCharacter, skipHint));

struct SpeechSettings {
  float seconds = 0;
  float secondsPerCharacter = 0;
  int width = 0;
  Name hero;
  Color paper;
  Color edge;

  static constexpr std::array rules{between("seconds", 0, 60), between("secondsPerCharacter", 0, 1),
                                    between("width", 60, 600)};
};
KATA_STRUCT(SpeechSettings, (seconds, secondsPerCharacter, width, hero, paper, edge));

struct HistorySettings {
  int lines = 0;
  std::string title;
  std::string openHint;
  std::string closeHint;
  Color shade;

  static constexpr std::array rules{between("lines", 0, 1000), allForPlayers(48)};
};
KATA_STRUCT(HistorySettings, (lines, title, openHint, closeHint, shade));

struct Settings {
  Name image;
  float fps = 0;
  Colors colors;
  Palette markup;
  SpeechSettings speech;
  HistorySettings history;
  Sounds sounds;
  TypingSettings typing;
  CutsceneSettings cutscenes;
  OptionSettings textSpeed;

  static constexpr std::array rules{required("image"), between("fps", 0, 60)};
};
KATA_STRUCT(Settings,
            (image, fps, colors, markup, speech, history, sounds, typing, cutscenes, textSpeed));

} // namespace kata::narrative
