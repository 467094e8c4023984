// These two run no handlers. A plugin finds the executable's before the C library's, so that one
// which calls them is named like one that calls `exit`.

#include "platform/faults.hpp"

#include <cstdlib>
#include <unistd.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" [[gnu::visibility("default")]] void _exit(int status) {
  kata::tool::exitAtOnce(status);
}

extern "C" [[gnu::visibility("default")]] void _Exit(int status) noexcept {
  kata::tool::exitAtOnce(status);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
