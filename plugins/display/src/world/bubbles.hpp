#pragma once

#include "screen/graphics.hpp"
#include "screen/pixels.hpp"

#include <kata/events/screen.hpp>

namespace kata::display {

/// `head` is the place on the canvas that its tail points to. Nothing is drawn for one far off it.
void drawBubble(Graphics& graphics, const SpeechBubble& bubble, Vec2 head);

} // namespace kata::display
