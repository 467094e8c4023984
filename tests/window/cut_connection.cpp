// Preloaded into the game, this cuts its X connection at a moment that no script could hit: in the
// Xlib call that CUT_AT names, and says so. Any such call after that aborts the game.

#include <X11/Xlib.h>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <string_view>
#include <sys/socket.h>

namespace {

int call(const char* name, Display* display, Window window) {
  static bool cut = false;
  if (cut) std::abort();
  const char* chosen = std::getenv("CUT_AT");
  if (chosen && std::string_view(chosen) == name) {
    cut = true;
    std::fprintf(stderr, "cut in %s\n", name);
    shutdown(XConnectionNumber(display), SHUT_RDWR);
    XSync(display, False);
  }
  return reinterpret_cast<int (*)(Display*, Window)>(dlsym(RTLD_NEXT, name))(display, window);
}

} // namespace

int XMapWindow(Display* display, Window window) {
  return call("XMapWindow", display, window);
}

int XDestroyWindow(Display* display, Window window) {
  return call("XDestroyWindow", display, window);
}
