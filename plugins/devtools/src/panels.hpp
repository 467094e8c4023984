#pragma once

#include "console/console.hpp"
#include "timings.hpp"

#include <kata/events/screen.hpp>
#include <kata/redrawn.hpp>

namespace kata::devtools {

/// What is drawn over the screen, afresh each tick. `finish` withdraws whatever has not been.
class Panels {
public:
  Panels(Context& game, const Settings& settings);

  void drawConsole(const Console& console);
  void drawStream(const Stream& stream, const Switches& switches);
  void drawTimes(const Timings& times);
  void drawPaused(Ticks now, bool aboveConsole);
  void finish();

private:
  void drawInput(const LineEditor& editor, int y);
  void drawOffers(const Console& console, int y);
  void frame(int x, int y, int width, int height);
  void box(int x, int y, int width, int height, Color color, int layer);
  void write(const std::string& text, int x, int y, Color color, Align align = Align::LEFT);

  const Settings& settings_;
  const Colors& colors_;
  Redrawn<ScreenBox> boxes_;
  Redrawn<ScreenText> texts_;
};

} // namespace kata::devtools
