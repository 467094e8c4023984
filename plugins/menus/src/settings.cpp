#include "settings.hpp"

namespace kata::menus {

const PageWords& Pages::of(Page page) const {
  switch (page) {
    case Page::TITLE: return title;
    case Page::PAUSE: return pause;
    case Page::CONTROLS: return controls;
    case Page::CONFIRM_QUIT: return confirmQuit;
    case Page::GAME_OVER: return gameOver;
    case Page::LOAD: return load;
    case Page::OVERWRITE: return overwrite;
    case Page::CONFIRM_OVERWRITE: return confirmOverwrite;
    case Page::ERASE: return erase;
    case Page::CONFIRM_ERASE: return confirmErase;
    case Page::NOTICE: return notice;
    case Page::ENDING: break;
  }
  return ending;
}

const std::string& Entries::of(Command command) const {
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
    case Command::CONTINUE: return continue_;
    case Command::PICK_TO_LOAD:
    case Command::LOAD: return load;
    case Command::ASK_TO_OVERWRITE:
    case Command::OVERWRITE: return overwrite;
    case Command::PICK_TO_ERASE: return eraseOne;
    case Command::ASK_TO_ERASE:
    case Command::ERASE: return erase;
    case Command::KEEP: return keep;
    case Command::RETURN_TO_TITLE: break;
  }
  return returnToTitle;
}

} // namespace kata::menus
