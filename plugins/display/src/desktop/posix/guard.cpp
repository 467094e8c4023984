#include "desktop/guard.hpp"

#include <SFML/System/Err.hpp>
#include <fmt/format.h>

#include <X11/Xlib.h>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <tuple>

namespace kata::display {
namespace {

struct Escape {
  sigjmp_buf to{};
  /// Left as zeros if it was the connection that failed.
  XErrorEvent error{};
};

// Xlib gives its handlers no context.
thread_local Escape* escape = nullptr;

// An exception would run SFML's destructors on its way, and they talk to the server.
int onLostConnection(Display*) {
  if (escape) siglongjmp(escape->to, 1);
  return 0;
}

int onError(Display* display, XErrorEvent* error) {
  if (escape) escape->error = *error;
  return onLostConnection(display);
}

/// Sets the handlers, and then puts back all that work which is cut short may have left changed.
class Handlers {
public:
  explicit Handlers(Escape& way) { escape = &way; }
  ~Handlers() {
    escape = nullptr;
    XSetErrorHandler(error_);
    XSetIOErrorHandler(lostConnection_);
    sf::err().rdbuf(messages_);
  }
  Handlers(const Handlers&) = delete;
  Handlers& operator=(const Handlers&) = delete;

private:
  XErrorHandler error_ = XSetErrorHandler(onError);
  XIOErrorHandler lostConnection_ = XSetIOErrorHandler(onLostConnection);
  std::streambuf* messages_ = sf::err().rdbuf();
};

/// A function of its own, because a jump leaves the locals of the one that it lands in undefined.
[[gnu::noinline]] bool finishes(const std::function<void()>& work, Escape& way) {
  if (sigsetjmp(way.to, 0) != 0) return false;
  work();
  return true;
}

/// Unloading would take the graphics driver away from under the threads of a context that is
/// leaked.
void pinLibrary() {
  if (Dl_info self{}; dladdr(reinterpret_cast<void*>(&pinLibrary), &self) != 0)
    dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

/// SFML has a static object that destroys a window of its own when the process exits. Exit handlers
/// run latest first, so this one ends the process before that, with the status that it was given.
void skipStaticDestructors() {
  const auto leave = [](int status, void*) {
    std::ignore = std::fflush(nullptr);
    std::_Exit(status);
  };
  on_exit(leave, nullptr);
}

DesktopFailure describe(const XErrorEvent& error) {
  if (error.error_code == Success) return {"the connection to the display was lost", true};
  if (error.error_code == BadWindow || error.error_code == BadDrawable)
    return {"the window was destroyed", true};
  return {fmt::format("the display refused request {}.{} with X error {}", error.request_code,
                      error.minor_code, error.error_code)};
}

} // namespace

std::optional<DesktopFailure> guardDesktop(const std::function<void()>& work) {
  Escape way;
  const Handlers handlers(way);
  if (finishes(work, way)) return std::nullopt;
  pinLibrary();
  skipStaticDestructors();
  return describe(way.error);
}

} // namespace kata::display
