#pragma once

#include "console/console.hpp"
#include "timings.hpp"

#include <kata/canvas.hpp>

namespace kata::devtools {

/// The console and the read-outs. They are set out in columns, so their text has one size.
class Panels {
public:
  Panels(Canvas& canvas, const Settings& settings)
      : canvas_(canvas), settings_(settings), colors_(settings.colors) {}

  void drawConsole(const Console& console);
  void drawStream(const Stream& stream, const Switches& switches);
  void drawTimes(const Timings& times);
  void drawPaused(Ticks now, bool aboveConsole);

private:
  void drawInput(const LineEditor& editor, int y);
  void drawOffers(const Console& console, int y);
  void frame(Rect place);
  void write(const std::string& text, int x, int y, Color color, Align align = Align::LEFT);

  Canvas& canvas_;
  const Settings& settings_;
  const Colors& colors_;
};

} // namespace kata::devtools
