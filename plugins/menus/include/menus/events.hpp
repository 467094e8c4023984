#pragma once
// What `menus` announces. A `menu` is one of the `pages` in its plugin.yaml, such as title, pause,
// gameOver, ending or credits. One that opens over another leaves that one open beneath it.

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
