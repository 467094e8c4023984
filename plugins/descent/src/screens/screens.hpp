#pragma once

#include "screens/lobby_pages.hpp"
#include "screens/seed_entry.hpp"

#include <kata/events/devices.hpp>

namespace kata::descent {

struct ScreenState {
  Screen screen = Screen::NONE;
  Ticks age = 0;
  ListCursor lobbyCursor;
  ListCursor cursor; ///< of any other list
  Terms terms;
  SeedEntry seedEntry;
  std::vector<Name> menus; ///< those of `menus` that are open
  std::string refusal;
};
KATA_STRUCT(ScreenState, (screen, age, lobbyCursor, cursor, terms, seedEntry, menus, refusal));

/// The screens that stand over the menus: the lobby and its lists, the build and the summary.
class Screens {
public:
  Screens(Descent& descent, Runs& runs);

  void show(Screen screen);
  void close();
  /// In the title and pause menus.
  void offerEntries();
  void settle(Canvas& canvas, const KeyNames& keys);

private:
  void follow(const Gesture& gesture);
  void followInList(const Gesture& gesture);
  void followInSeed(Name action);
  void type(const KeyTyped& key);
  ListCursor& cursor() {
    return state_.screen == Screen::LOBBY ? state_.lobbyCursor : state_.cursor;
  }

  Descent& it_;
  Runs& runs_;
  ScreenState state_;
  LobbyPages pages_;
  ScreenControls controls_;
};

} // namespace kata::descent
