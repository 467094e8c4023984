#include "desktop/desktop.hpp"

#include <fmt/format.h>

#include <span>

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace kata::display {

Desktop::Desktop() {
  const std::string name = XDisplayName(nullptr);
  if (name.empty()) throw noWindow("there is no display (DISPLAY is not set)");
  Display* opened = XOpenDisplay(nullptr);
  if (!opened) throw noWindow(fmt::format("the display '{}' cannot be reached", name));
  display_.reset(opened, XCloseDisplay);
  int ignored = 0;
  if (!XQueryExtension(opened, "GLX", &ignored, &ignored, &ignored))
    throw noWindow(fmt::format("the display '{}' has no OpenGL", name));
}

void Desktop::probeServer() const {
  XSync(static_cast<Display*>(display_.get()), False);
}

void Desktop::probeWindow(sf::WindowHandle window) const {
  XWindowAttributes ignored;
  XGetWindowAttributes(static_cast<Display*>(display_.get()), window, &ignored);
}

void Desktop::keepAwake() const {
  XResetScreenSaver(static_cast<Display*>(display_.get()));
}

double Desktop::refreshRate() const {
  auto* display = static_cast<Display*>(display_.get());
  int ignored = 0;
  if (XRRQueryExtension(display, &ignored, &ignored) == False) return 0;
  XRRScreenResources* screen = XRRGetScreenResourcesCurrent(display, DefaultRootWindow(display));
  if (!screen) return 0;
  double fastest = 0;
  for (const RRCrtc id : std::span(screen->crtcs, screen->ncrtc)) {
    XRRCrtcInfo* monitor = XRRGetCrtcInfo(display, screen, id);
    for (const XRRModeInfo& mode : std::span(screen->modes, screen->nmode))
      if (monitor && mode.id == monitor->mode && mode.hTotal * mode.vTotal != 0)
        fastest = std::max(fastest, static_cast<double>(mode.dotClock) / mode.hTotal / mode.vTotal);
    XRRFreeCrtcInfo(monitor);
  }
  XRRFreeScreenResources(screen);
  return fastest;
}

} // namespace kata::display
