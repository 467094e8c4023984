#pragma once

#include <kata/bus.hpp>
#include <kata/events/effects.hpp>
#include <kata/neighbours.hpp>
#include <kata/paths.hpp>
#include <kata/stats.hpp>

namespace kata {

/// The world as published: the room, who is where, and how to get there. Make one in the plugin's
/// constructor and share it, since it remembers its searches. What it returns by reference, and
/// the grid, are borrowed until the handler returns.
class Senses : public Stats {
public:
  explicit Senses(Bus& bus);
  Senses(const Senses&) = delete;
  Senses& operator=(const Senses&) = delete;

  /// No entity when there is none.
  Entity room() const;
  Entity player() const;
  Grid grid() const;

  std::optional<Vec2> position(Entity entity) const;
  /// Whether it is a fighter with health left.
  bool alive(Entity entity) const;

  /// Every living fighter.
  const Neighbours& fighters();
  /// Those of any other faction: far quicker to gather, for one of a crowd.
  const Neighbours& opponentsOf(Name faction);
  /// The nearest living member of a faction that is not `unseen`; of two, the lower id.
  std::optional<Neighbour> nearestTarget(Vec2 from, Name faction);

  /// The direction in which a circle should walk to reach `to` around walls; zero if it cannot.
  Vec2 wayTo(Vec2 from, Vec2 to, float radius);
  /// Where to make for next: `to` itself if the way is straight, and nothing if there is none. A
  /// `wary` walker goes round each `hazard`, where it can.
  std::optional<Vec2> nextStop(Vec2 from, Vec2 to, float radius, Tile& obstacle, bool wary);
  /// Whether anyone wants to be shown what is sought and found.
  bool watched() const;
  /// Where this plugin has summoned something in this round. Nobody can sense those yet.
  std::vector<Vec2>& reserved() { return known().reserved; }

  /// Whether it is floor that the player can walk to. With no player, any floor is.
  bool isReachable(Vec2 spot);
  /// The spot if it is such floor, and otherwise the nearest tile that is.
  Vec2 nearestReachable(Vec2 spot);

private:
  /// What has been worked out in this round.
  struct Known {
    std::uint64_t round = 0;
    std::optional<Grid> grid;
    std::vector<Vec2> reserved;
    std::optional<bool> watched;
    std::optional<Neighbours> fighters;
    std::map<KataName, Neighbours> opponents;
    std::map<KataName, std::vector<Neighbour>> targets;
  };

  Known& known() const;
  const PathField& fieldTo(Tile goal);
  /// The room with a wall on each hazard; no room if there are none.
  Grid waryGrid();
  void forgetHazards();
  template <class Wanted>
  std::vector<Neighbour> living(Wanted wanted) const;

  Bus& bus_;
  mutable Known known_;
  std::map<Tile, PathField> paths_;
  std::map<Tile, PathField> waryPaths_;
  std::optional<std::vector<std::uint8_t>> waryWalls_;
};

} // namespace kata
