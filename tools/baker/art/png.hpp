#pragma once

#include "art/canvas.hpp"
#include "likeness.hpp"

#include <string>

namespace kata::baker {

std::string encodePng(const Canvas& canvas);

/// By pixels, since encoders differ in the bytes that they write.
Likeness comparePng(std::string_view png, const Canvas& canvas);

/// A preview has no stamp, so it carries a digest of itself in a text chunk. An editor either drops
/// that, or leaves it wrong.
std::string markedAsPreview(std::string_view png);
bool isUntouchedPreview(std::string_view png);

} // namespace kata::baker
