#pragma once

#include "sheet.hpp"

namespace kata::menus {

/// The controls page's two columns: what each key does.
Size controlsTableSize(const Settings& settings);
void drawControlsTable(Sheet& sheet, const Settings& settings, int top);
/// Reports a table too long for the canvas.
void checkControlsTable(const Settings& settings, Node written, Problems& problems);

} // namespace kata::menus
