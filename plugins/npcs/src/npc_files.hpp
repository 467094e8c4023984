#pragma once

#include "definition.hpp"

#include <kata/atlas.hpp>
#include <kata/catalogue.hpp>

namespace kata::npcs {

inline constexpr Category npcCategory{
    "npcs", "NPC", "npcId", "define it under `npcs:` in a file of the content folder npcs/"};

/// Reads npcs/*.yaml, and reports each mistake in them.
void loadNpcs(Context& game, Images& images, Catalogue<Definition>& npcs);

} // namespace kata::npcs
