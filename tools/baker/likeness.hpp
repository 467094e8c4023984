#pragma once

namespace kata::baker {

/// How a file compares with what would be baked now.
enum class Likeness {
  DIFFERENT,
  ANNOTATED, ///< it looks or sounds the same, but holds more: tags, a colour profile, loop points
  SAME
};

} // namespace kata::baker
