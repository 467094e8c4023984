#pragma once

#include "cutscene/cutscene.hpp"
#include "cutscene/ramp.hpp"

namespace kata::narrative {

struct Glide {
  Vec2 from;
  Vec2 to;
  Timer timer;
};
KATA_STRUCT(Glide, (from, to, timer));

struct Figure {
  Name id;
  Entity entity;
  bool borrowed = false; ///< the player or an NPC, whose body and art are another plugin's
  Vec2 at;
  std::optional<Glide> glide;
  Name animation; ///< if an `animate` has named one
  float seconds = 0;
  int take = 0;
  std::optional<bool> flip;
  Ramp opacity{1, 1, {}};
};
KATA_STRUCT(Figure, (id, entity, borrowed, at, glide, animation, seconds, take, flip, opacity));

struct Company {
  std::vector<Figure> figures;
  Entity watched; ///< the camera's focus is retained under it
};
KATA_STRUCT(Company, (figures, watched));

/// A cutscene's actors, and the camera that follows them.
class Actors {
public:
  explicit Actors(Context& game);

  bool gathered() const { return !it_.figures.empty(); }
  void gather(const Cutscene& cutscene, Entity scene, Entity npc);
  /// Takes back what was retained under the player and the NPC; the rest goes with the scene.
  void dismiss();

  /// None for one who is not there.
  Entity entityOf(Name actor) const;

  void move(const step::Move& move, Ticks now);
  void animate(const step::Animate& animate, Ticks now);
  void watch(const step::Camera& camera, Entity scene);

  /// Brings everyone to where they are at this time.
  void advance(Ticks now);
  /// Ends every move at its destination.
  void arrive();
  void show(const Cutscene& cutscene, Ticks now);

private:
  Vec2 locate(const Place& place) const;
  Vec2 shortOfWalls(Vec2 from, Vec2 to, bool jumps) const;
  void put(Figure& figure, Vec2 at);
  void showOwn(const Figure& figure, const CastSprite& look, Ticks now);
  void showBorrowed(const Figure& figure);

  Bus& bus_;
  Company it_;
};

} // namespace kata::narrative
