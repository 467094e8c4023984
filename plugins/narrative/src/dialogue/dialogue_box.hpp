#pragma once
// How a dialogue looks.

#include "dialogue/box_layout.hpp"
#include "settings.hpp"
#include "sheet.hpp"

namespace kata::narrative {

struct LineView {
  const Speaker& speaker;
  std::string name;
  std::string_view typed;
  TextSize size;
  bool more; ///< it waits for `confirm`
};
void drawLine(Sheet& sheet, const Settings& settings, const LineView& line);

/// Draws the choices above the box, scrolled on from the one at `first`. Returns the new first.
int drawChoices(Sheet& sheet, const Settings& settings, std::span<const std::string> choices,
                int first, int picked, TextSize size);

} // namespace kata::narrative
