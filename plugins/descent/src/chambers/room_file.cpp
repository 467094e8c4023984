#include "chambers/room_file.hpp"

#include <kata/format.hpp>
#include <kata/json.hpp>

#include <fmt/ranges.h>

namespace kata::descent {
namespace {

std::string jsonOf(const std::vector<PlacedKind>& all) {
  std::vector<std::string> entries;
  entries.reserve(all.size());
  for (const PlacedKind& it : all)
    entries.push_back(fmt::format(R"({{"id":"{}","kind":{},"x":{},"y":{}{}{}}})", entries.size(),
                                  toJson(it.kind), it.x, it.y,
                                  it.wave > 0 ? fmt::format(R"(,"wave":{})", it.wave) : "",
                                  it.with.empty() ? "" : R"(,"with":)" + it.with));
  return fmt::format("[{}]", fmt::join(entries, ","));
}

std::string ifGiven(std::string_view key, Name value) {
  return value ? fmt::format(R"("{}":{},)", key, toJson(value)) : "";
}

} // namespace

std::string RoomFile::json() const {
  return fmt::format(R"({{"title":{},{}{}{}"shutsDoors":true,"grace":{},"layout":{},)"
                     R"("entryPoints":[{{"id":"start","x":{},"y":{}}}],"enemySpawns":{},)"
                     R"("fixtures":{},"npcSpawns":{},"exits":{},"props":{}}})",
                     toJson(title), ifGiven("theme", theme), ifGiven("music", music), art, grace,
                     toJson(layout), start.x, start.y, jsonOf(enemies), jsonOf(fixtures),
                     toJson(npcs), toJson(exits), toJson(props));
}

} // namespace kata::descent
