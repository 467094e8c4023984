#pragma once

#include <memory>

namespace kata::display {

/// Throws, with advice, unless there is an X display with OpenGL: without one SFML aborts. Keep the
/// result until the window is open, because a server may reset when its only client leaves.
std::shared_ptr<void> connectToDisplay();

} // namespace kata::display
