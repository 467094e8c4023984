#pragma once

#include "menu_stack.hpp"

namespace kata::menus {

struct Colors {
  Color text;
  Color selected;
  Color accent;
  Color faint;
  Color shade;
  Color defeat;
  Color defeatShade;
};
KATA_STRUCT(Colors, (text, selected, accent, faint, shade, defeat, defeatShade));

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

  const PageWords& of(Page page) const;
};
KATA_STRUCT(Pages, (title, pause, controls, confirmQuit, gameOver, ending));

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

  const std::string& of(Command command) const;
};
KATA_STRUCT(Entries,
            (newGame, controls, quit, resume, quitToTitle, stay, back, tryAgain, returnToTitle));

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
  Colors colors;
  Pages pages;
  Entries entries;
  std::string hint;
  std::vector<ControlLine> controls;

  static constexpr std::array rules{required("image"), required("backdrop"),
                                    between("embers", 0, 500), between("gameOverDelay", 0, 60),
                                    between("endingGuard", 0, 60)};
};
KATA_STRUCT(Settings, (image, backdrop, embers, gameOverDelay, endingGuard, colors, pages, entries,
                       hint, controls));

inline const PageWords& Pages::of(Page page) const {
  switch (page) {
    case Page::TITLE: return title;
    case Page::PAUSE: return pause;
    case Page::CONTROLS: return controls;
    case Page::CONFIRM_QUIT: return confirmQuit;
    case Page::GAME_OVER: return gameOver;
    case Page::ENDING: break;
  }
  return ending;
}

inline const std::string& Entries::of(Command command) const {
  switch (command) {
    case Command::NEW_GAME: return newGame;
    case Command::CONTROLS: return controls;
    case Command::QUIT: return quit;
    case Command::RESUME: return resume;
    case Command::ASK_TO_LEAVE:
    case Command::LEAVE: return quitToTitle;
    case Command::STAY: return stay;
    case Command::BACK: return back;
    case Command::TRY_AGAIN: return tryAgain;
    case Command::RETURN_TO_TITLE: break;
  }
  return returnToTitle;
}

} // namespace kata::menus
