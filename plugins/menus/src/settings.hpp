#pragma once

#include "menu_stack.hpp"

namespace kata::menus {

struct Colors {
  Color text;
  Color selected;
  Color accent;
  Color faint;
  Color alarm;
  Color shade;
  Color defeat;
  Color defeatShade;
};
KATA_STRUCT(Colors, (text, selected, accent, faint, alarm, shade, defeat, defeatShade));

struct Sounds {
  Name move;
  Name choose;
  Name back;
  Name notice;
};
KATA_STRUCT(Sounds, (move, choose, back, notice));

struct Tracks {
  Name title;
  Name ending;
};
KATA_STRUCT(Tracks, (title, ending));

struct PageWords {
  std::string heading;
  std::string text;
};
KATA_STRUCT(PageWords, (heading, text));

struct Pages {
  PageWords title;
  PageWords pause;
  PageWords controls;
  PageWords confirmQuit;
  PageWords gameOver;
  PageWords ending;
  PageWords load;
  PageWords overwrite;
  PageWords confirmOverwrite;
  PageWords erase;
  PageWords confirmErase;
  PageWords notice;

  const PageWords& of(Page page) const;
};
KATA_STRUCT(Pages, (title, pause, controls, confirmQuit, gameOver, ending, load, overwrite,
                    confirmOverwrite, erase, confirmErase, notice));

struct Entries {
  std::string newGame;
  std::string controls;
  std::string quit;
  std::string resume;
  std::string quitToTitle;
  std::string stay;
  std::string back;
  std::string tryAgain;
  std::string returnToTitle;
  std::string continue_;
  std::string load;
  std::string overwrite;
  std::string eraseOne;
  std::string erase;
  std::string keep;

  const std::string& of(Command command) const;
};
KATA_STRUCT(Entries, (newGame, controls, quit, resume, quitToTitle, stay, back, tryAgain,
                      returnToTitle, continue_, load, overwrite, eraseOne, erase, keep));

struct SlotWords {
  std::string empty;
  std::string emptyDetail;
  std::string unknownPlace;
  std::string saved;
  std::string latest;
  std::string backup;
  std::string damaged;
  std::string tooNew;
};
KATA_STRUCT(SlotWords, (empty, emptyDetail, unknownPlace, saved, latest, backup, damaged, tooNew));

struct LeavingWords {
  std::string saved;
  std::string unsaved;
};
KATA_STRUCT(LeavingWords, (saved, unsaved));

struct ControlLine {
  std::string does;
  std::vector<Name> actions;

  static constexpr std::array rules{required("does"), required("actions")};
};
KATA_STRUCT(ControlLine, (does, actions));

/// plugin.yaml gives the values and explains them.
struct Settings {
  Name image;
  Name backdrop;
  int embers = 0;
  float gameOverDelay = 0;
  float endingGuard = 0;
  Sounds sounds;
  Tracks music;
  Colors colors;
  Pages pages;
  Entries entries;
  SlotWords slots;
  LeavingWords leaving;
  std::string hint;
  std::vector<ControlLine> controls;

  static constexpr std::array rules{required("image"), required("backdrop"),
                                    between("embers", 0, 500), between("gameOverDelay", 0, 60),
                                    between("endingGuard", 0, 60)};
};
KATA_STRUCT(Settings, (image, backdrop, embers, gameOverDelay, endingGuard, sounds, music, colors,
                       pages, entries, slots, leaving, hint, controls));

} // namespace kata::menus
