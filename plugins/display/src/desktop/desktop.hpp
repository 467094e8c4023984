#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace kata::display {

/// Says why, and what to do.
inline std::runtime_error noWindow(const std::string& why) {
  return std::runtime_error(fmt::format(
      "cannot open a window: {}. Run the game from a desktop, or use the commands that need no "
      "display: `katabasis check` and `katabasis scenario`",
      why));
}

/// What SFML does not tell of the desktop. Under X it is a connection beside SFML's. Make it before
/// the window, because a server may reset when its only client leaves. Use it, and destroy it,
/// under `guardDesktop`.
class Desktop {
public:
  /// Throws if there is an X display with no OpenGL, or none: SFML would abort.
  Desktop();

  /// Each of these fails, as `guardDesktop` reports, if what it asks after has gone.
  void probeServer() const;
  void probeWindow(sf::WindowHandle window) const;

  /// Puts the screensaver's wait back to its start.
  void keepAwake() const;
  /// Frames a second of the fastest monitor; 0 if the display does not say.
  double refreshRate() const;
  /// Xlib's `Display`; null on Windows.
  void* display() const { return display_.get(); }

private:
  std::shared_ptr<void> display_;
};

} // namespace kata::display
