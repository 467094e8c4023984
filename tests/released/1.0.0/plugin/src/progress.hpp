#pragma once

#include <kata/context.hpp>

namespace lampad {

using namespace kata;

struct Progress {
  int quenched = 0;
  int swept = 0;
  std::vector<Name> rites;
};
KATA_STRUCT(Progress, (quenched, swept, rites));

/// Version 1 knew a single rite.
struct ProgressV1 {
  int kills = 0;
  bool blessed = false;
};
KATA_STRUCT(ProgressV1, (kills, blessed));

inline void remember(Context& game, Progress& progress) {
  game.memory.saved(progress, 2, [&game](int /*version*/, Node node) {
    const ProgressV1 old = game.content.read<ProgressV1>(node).value();
    Progress now{.quenched = old.kills};
    if (old.blessed) now.rites.emplace_back("kindling");
    return now;
  });
}

} // namespace lampad
