#pragma once
// What `menus` announces. A `menu` is title, pause, controls, confirmQuit, gameOver, ending,
// load, overwrite, confirmOverwrite, erase, confirmErase or notice. One that opens over another
// leaves that one open beneath it.

#include <kata/describe.hpp>

namespace kata::menus {

struct MenuOpened {
  Name menu;
};
KATA_EVENT(MenuOpened, "menuOpened", 1, (menu));

struct MenuClosed {
  Name menu;
};
KATA_EVENT(MenuClosed, "menuClosed", 1, (menu));

} // namespace kata::menus
