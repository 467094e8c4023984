#include "content/piece_maps.hpp"

#include "chambers/floor_plan.hpp"

#include <kata/json.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <sstream>

namespace kata::descent {
namespace {

/// 0 if it is none, which is reported.
char markOf(std::string_view list, Node object, Problems& problems) {
  if (list == "entryPoints") return mark::start;
  if (list == "exits") return mark::door;
  if (list == "itemSpawns") return mark::reward;
  const std::string_view name = object["id"].text();
  if (list == "props") return name == "lamp" ? mark::lamp : mark::standing;
  const std::vector<std::string> names{"urn", "floorTrap", "wallTrap", "pit"};
  constexpr std::array marks{mark::urn, mark::floorTrap, mark::wallTrap, mark::pit};
  if (const auto found = std::ranges::find(names, name); found != names.end())
    return marks.at(found - names.begin());
  problems.error(object, fmt::format("a piece has no fixture called '{}'", name),
                 suggest(name, names));
  return 0;
}

} // namespace

bool readMap(Piece& piece, Context& game) {
  if (piece.map.empty() == piece.layout.empty()) {
    game.problems.error(piece.source, "a piece needs either a `layout` or a `map`",
                        "give it one of the two");
    return false;
  }
  if (piece.map.empty()) return true;
  const std::string path =
      fmt::format("pieces/{}.yaml", piece.map.substr(0, piece.map.rfind(".tm")));
  const Node map = game.content.document(path);
  if (!game.content.exists(path))
    game.problems.error(piece.source["map"],
                        fmt::format("there is no map '{}' under pieces/", piece.map),
                        suggest(piece.map, game.content.ids("pieces")));
  if (!map) return false;
  for (const char* list : {"enemySpawns", "npcSpawns"})
    for (const Node object : map[list].items())
      game.problems.error(object, "a piece has no enemy or NPC of its own",
                          "remove it: each run draws those");
  std::vector<std::string> rows;
  std::istringstream lines{std::string(map["layout"].text())};
  for (std::string row; lines >> row;) rows.push_back(row);
  for (const char* list : {"props", "fixtures", "itemSpawns", "exits", "entryPoints"})
    for (const Node object : map[list].items()) {
      Vec2 at;
      Reader(game.problems).read(object["x"], at.x);
      Reader(game.problems).read(object["y"], at.y);
      const auto x = static_cast<std::size_t>(std::lround(at.x));
      const std::size_t row = rows.size() - 1 - static_cast<std::size_t>(std::lround(at.y));
      if (row >= rows.size() || x >= rows[row].size())
        game.problems.error(object, "this is off the map", "move it onto the piece");
      else if (const char mark = markOf(list, object, game.problems); mark != 0)
        rows[row][x] = mark;
    }
  piece.layout = joinLines(rows);
  if (map["art"])
    piece.art = fmt::format(R"("art":{},"themeTiles":{},)", toJson(map["art"]),
                            map["themeTiles"].text() != "false");
  return true;
}

} // namespace kata::descent
