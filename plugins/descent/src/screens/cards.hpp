#pragma once

#include "run/build.hpp"
#include "run/runs.hpp"
#include "screens/page.hpp"

namespace kata::descent {

/// Asks the player to take one of a few cards: a boon, or after the last boss, which way to go.
class CardScreen {
public:
  CardScreen(Descent& descent, Build& build, Runs& runs);

  /// Opens as soon as there is something to ask and the player is free, and draws.
  void settle(Canvas& canvas, const KeyNames& keys);
  void close();

private:
  struct Face {
    std::string corner;
    Color color;
    std::vector<Icon> icons;
    std::string name;
    std::string text;
    std::string foot;
  };
  struct Spread {
    std::string title;
    Color color;
    std::string greeting;
    std::vector<Face> faces;
  };

  void follow(const Gesture& gesture);
  void take();
  void reroll();
  Spread spread() const;
  void draw(const Page& page, const Spread& spread);
  void drawFace(const Page& page, const Face& face, Rect place, bool lit) const;

  Descent& it_;
  Build& build_;
  Runs& runs_;
  ScreenControls controls_;
  bool open_ = false;
  int chosen_ = 0;
  int count_ = 1;
};

} // namespace kata::descent
