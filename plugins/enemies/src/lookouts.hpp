#pragma once

#include <kata/paths.hpp>

namespace kata::enemies {

/// The one plan that all Spiders share while their prey stays on a tile: the tiles that see it,
/// who can reach which, and the ways there. Pass the same grid to every call.
class Lookouts {
public:
  /// No lookout or path lies within `berth` tiles of the prey's, on any side.
  Lookouts(const Grid& grid, Tile prey, int berth);
  Lookouts(const Lookouts&) = delete;
  Lookouts& operator=(const Lookouts&) = delete;

  /// Where a Spider on `from` should go: the farthest lookout that it can reach, or `kept` while
  /// that is still one and at least `keepShare` as far. `preyAt` is the prey's exact place, since
  /// a tile can see the middle of another and not its edge.
  std::optional<Tile> choose(const Grid& grid, Vec2 preyAt, Tile from, std::optional<Tile> kept,
                             float keepShare);

  /// The shortest ways to a goal that keep clear of the prey.
  const PathField& waysTo(const Grid& grid, Tile goal);

  /// How many path searches this plan has cost.
  std::size_t searches() const { return ways_.size(); }

private:
  /// A connected stretch of floor.
  struct Region {
    const PathField* ways;        ///< to its first lookout
    std::vector<Tile> lookouts;   ///< those discovered, farthest first
    std::optional<Tile> farthest; ///< of those that see `sightedAt_`
    Tile obstacle;
  };

  /// The tiles of a row, on one side of the prey, that are still to be tried.
  struct HalfRow {
    Tile offset; ///< of the farthest, from the prey
    Tile obstacle;

    bool operator<(const HalfRow& other) const;
  };

  /// Finds the next lookout, from the farthest inward. Most Spiders need only the first few.
  bool discover(const Grid& grid);
  void add(const Grid& grid, Tile lookout);
  bool nearPrey(Tile tile) const;
  float range(Tile tile) const { return distance(xy(tile), xy(prey_)); }
  bool overlooks(const Grid& grid, Tile tile, Vec2 preyAt);
  void sight(const Grid& grid, Vec2 preyAt);
  std::optional<Tile> farthest(Tile from) const;

  Tile prey_;
  int berth_;
  std::vector<HalfRow> untried_; // a heap
  std::vector<Region> regions_;
  std::map<Tile, PathField> ways_;
  std::optional<Vec2> sightedAt_;
  std::map<Tile, bool> sight_; // of `sightedAt_`
};

} // namespace kata::enemies
