#pragma once
// A piece, varied. There is no bus here.

#include "chambers/dice.hpp"
#include "content/definitions.hpp"

#include <kata/grid.hpp>

namespace kata::descent {

/// The characters of a piece's layout, besides `1` to `4`, each of which is all wall or all floor.
namespace mark {
inline constexpr char wall = '#';
inline constexpr char floor = '.';
inline constexpr char accent = ',';
inline constexpr char start = 'S';
inline constexpr char door = 'D';
inline constexpr char reward = 'R';
inline constexpr char lamp = 'L';
inline constexpr char standing = 'O';
inline constexpr char urn = 'u';
inline constexpr char floorTrap = '^';
inline constexpr char wallTrap = '!';
inline constexpr char pit = '_';
} // namespace mark

class FloorPlan {
public:
  /// Each optional part is there or not, and it may be mirrored. An arena is as it is drawn.
  FloorPlan(const Piece& piece, Dice dice, float trapChance, float pitChance);
  /// With every optional part, so that if this is connected, all are.
  static FloorPlan atItsFullest(const Piece& piece) { return FloorPlan(piece); }

  int width() const { return width_; }
  int height() const { return static_cast<int>(rows_.size()); }
  /// All outside is wall.
  char at(Tile tile) const;
  bool isWall(Tile tile) const { return at(tile) == mark::wall || at(tile) == mark::door; }
  /// On foot from the start, past walls, solid props and pits.
  bool isReachable(Tile tile) const;
  /// From the south-west, row by row.
  std::vector<Tile> all(char sort) const;
  /// Open floor with room for a large creature, out of the traps and well away from the start.
  std::vector<Tile> spawnSpots() const;
  /// As a room's `layout`.
  std::string text() const;

private:
  explicit FloorPlan(const Piece& piece);
  void replace(char sort, char with);
  void explore();

  std::vector<std::string> rows_; ///< from the south
  int width_ = 0;
  std::vector<bool> reached_;
};

/// Reports what would make a chamber of it unfair or impassable.
void checkPiece(const Piece& piece, Problems& problems);

} // namespace kata::descent
