#pragma once

#include <kata/bus.hpp>
#include <kata/events/effects.hpp>
#include <kata/neighbours.hpp>
#include <kata/paths.hpp>

namespace kata {

/// The world as published: the room, who is where, and how to get there. Make one in the plugin's
/// constructor and share it, since it remembers its searches. What it returns by reference, and
/// the grid, are borrowed until the handler returns.
class Senses {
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
  bool suffers(Entity entity, Effect effect) const;
  /// The product of the entity's modifiers.
  float factor(Entity entity, Stat stat) const;

  /// Every living fighter.
  const Neighbours& fighters();
  /// Those of any other faction: far quicker to gather, for one of a crowd.
  const Neighbours& opponentsOf(Name faction);
  /// The nearest living member of a faction that is not `unseen`; of two, the lower id.
  std::optional<Neighbour> nearestTarget(Vec2 from, Name faction);

  /// The direction in which a circle should walk to reach `to` around walls; zero if it cannot.
  Vec2 wayTo(Vec2 from, Vec2 to, float radius);
  /// The same, sooner for a walker that keeps its `obstacle`, as with `Grid::fits`.
  Vec2 wayTo(Vec2 from, Vec2 to, float radius, Tile& obstacle);
  /// Whether it is floor that the player can walk to. With no player, any floor is.
  bool isReachable(Vec2 spot);
  /// The spot if it is such floor, and otherwise the nearest tile that is.
  Vec2 nearestReachable(Vec2 spot);

private:
  /// What has been worked out in this round.
  struct Known {
    std::uint64_t round = 0;
    std::optional<Grid> grid;
    std::optional<bool> anyEffects;
    std::optional<bool> watched;
    std::optional<Neighbours> fighters;
    std::map<KataName, Neighbours> opponents;
    std::map<KataName, std::vector<Neighbour>> targets;
  };

  Known& known() const;
  const PathField& fieldTo(Tile goal);
  /// Whether anyone wants to be shown what is sought and found.
  bool watched() const;
  template <class Wanted>
  std::vector<Neighbour> living(Wanted wanted) const;

  Bus& bus_;
  mutable Known known_;
  std::map<Tile, PathField> paths_;
};

} // namespace kata
