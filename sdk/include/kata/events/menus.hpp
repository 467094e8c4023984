#pragma once
// A plugin's own entries in the title, pause and game-over menus. Served by `menus`.

#include <kata/describe.hpp>

namespace kata {

/// An entry for as long as it is retained. Those of one menu are sorted by `order`, and then by
/// tag.
struct MenuEntry {
  Name tag;
  Name menu;  ///< title, pause or gameOver
  Text label; ///< may name keys, as in {key:interact}
  int order = 0;
  bool closes = false; ///< choosing it returns to play; the title has none to return to
};
KATA_STATE(MenuEntry, "menuEntry", 1, (tag, menu, label, order, closes));

/// Words under the heading of the game-over screen, in place of its own, for as long as they are
/// retained. Of several, the last counts.
struct GameOverText {
  Text cause;  ///< such as "Bitten by a Rat."
  Text advice; ///< may name keys
};
KATA_STATE(GameOverText, "gameOverText", 1, (cause, advice));

/// Unless the entry `closes` it, the menu stays open until a game starts. It is out of sight while
/// a screen of yours holds an exclusive claim above 1000, and comes back when that is released.
struct MenuEntryChosen {
  Name tag;
};
KATA_EVENT(MenuEntryChosen, "menuEntryChosen", 1, (tag));

} // namespace kata
