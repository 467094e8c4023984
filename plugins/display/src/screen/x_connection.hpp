#pragma once

#include <SFML/Window/WindowHandle.hpp>

#include <memory>
#include <stdexcept>
#include <string>

namespace kata::display {

/// Says why, and what to do.
std::runtime_error noWindow(const std::string& why);

/// A connection beside SFML's. Make it before the window, because a server may reset when its only
/// client leaves. Use it, and destroy it, under `guardX`.
class XConnection {
public:
  /// Throws unless there is an X display with OpenGL: without one SFML aborts.
  XConnection();

  /// Each of these fails, as `guardX` reports, if what it asks after has gone.
  void probeServer() const;
  void probeWindow(sf::WindowHandle window) const;

  /// Puts the screensaver's wait back to its start.
  void keepAwake() const;
  /// Frames a second of the fastest monitor; 0 if the display does not say.
  double refreshRate() const;
  /// Xlib's `Display`.
  void* display() const { return display_.get(); }

private:
  std::shared_ptr<void> display_;
};

} // namespace kata::display
