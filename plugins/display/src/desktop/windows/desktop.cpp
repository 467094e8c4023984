// Windows has no connection that could be lost.

#include "desktop/desktop.hpp"

#include "desktop/guard.hpp"

#include <windows.h>

namespace kata::display {

Desktop::Desktop() = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static): under X they use the connection
void Desktop::probeServer() const {}

void Desktop::probeWindow(sf::WindowHandle) const {}

void Desktop::keepAwake() const {
  SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}

double Desktop::refreshRate() const {
  DEVMODEW mode{.dmSize = sizeof mode};
  const bool known = EnumDisplaySettingsW(nullptr, ENUM_CURRENT_SETTINGS, &mode) != 0;
  return known && mode.dmDisplayFrequency > 1 ? mode.dmDisplayFrequency : 0;
}
// NOLINTEND(readability-convert-member-functions-to-static)

std::optional<DesktopFailure> guardDesktop(const std::function<void()>& work) {
  work();
  return std::nullopt;
}

} // namespace kata::display
