#pragma once

#include <functional>
#include <optional>
#include <string>

namespace kata::display {

struct DesktopFailure {
  std::string what;
  /// The server, the connection or the window has gone. Otherwise a request was refused.
  bool gone = false;
};

/// Runs `work`, which may use X and OpenGL. Where Xlib would end the process, `work` is cut short
/// instead, with no destructor run, and this library and SFML are never unloaded or torn down.
/// After that nothing may use X or OpenGL again: leak whatever would when it is destroyed.
std::optional<DesktopFailure> guardDesktop(const std::function<void()>& work);

} // namespace kata::display
