#pragma once

#include "story_files.hpp"

namespace kata::narrative {

enum class Side { LEFT, RIGHT };
KATA_ENUM(Side, (LEFT, RIGHT));

/// An entry of speakers/*.yaml, or of a dialogue's own `speakers`.
struct Speaker : Art {
  Name id;
  std::string name;
  Side side = Side::LEFT;
  std::optional<Color> color;
  float pitch = 1;
  Vec2 portraitSize; ///< of the art, in pixels
  Node source;

  void check(StoryChecks& proof) {
    proof.text(source["name"]);
    if (proof.art(*this, source)) portraitSize = proof.images.sizeOf(image(), animation).pixels();
  }

  static constexpr std::array rules{required("id"), required("name"), between("pitch", 0.25, 4),
                                    forPlayers("name", 40)};
};
KATA_STRUCT_EXTENDS(Speaker, Art, (id, name, side, color, pitch));

} // namespace kata::narrative
