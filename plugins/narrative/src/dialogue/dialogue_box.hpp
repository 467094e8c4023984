#pragma once
// How a dialogue looks.

#include "dialogue/box_layout.hpp"
#include "settings.hpp"

#include <kata/scroll_list.hpp>

namespace kata::narrative {

struct LineView {
  const Speaker& speaker;
  std::string_view typed;
  TextSize size;
  bool more; ///< it waits for `confirm`
  std::span<const Tint> tints;
  int inkBefore;
  std::string hint; ///< across from the name
};
void drawLine(Canvas& canvas, const Settings& settings, const LineView& line);

/// Above the box.
void drawChoices(Canvas& canvas, ScreenControls& controls, const Settings& settings,
                 std::span<const std::string> choices, ListCursor& cursor);

} // namespace kata::narrative
