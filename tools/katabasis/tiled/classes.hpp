#pragma once
// What stands for the parts of a room's file in Tiled.

#include <array>
#include <string_view>

namespace kata::tool::tiled {

struct ObjectClass {
  std::string_view name;
  std::string_view list; ///< of a room's file
  std::string_view color;
};

inline constexpr std::array<ObjectClass, 7> objectClasses{{{"entry", "entryPoints", "#3cb44b"},
                                                           {"exit", "exits", "#4363d8"},
                                                           {"enemy", "enemySpawns", "#e6194b"},
                                                           {"npc", "npcSpawns", "#42d4f4"},
                                                           {"item", "itemSpawns", "#ffe119"},
                                                           {"fixture", "fixtures", "#f58231"},
                                                           {"prop", "props", "#a9a9a9"}}};

} // namespace kata::tool::tiled
