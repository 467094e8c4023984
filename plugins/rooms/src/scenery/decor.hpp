#pragma once
// What rooms are drawn with. It is gathered from every document under `decor/`.

#include <kata/atlas.hpp>
#include <kata/events/drawing.hpp>

namespace kata::rooms {

/// For a region, how often each of its frames is used.
using Weights = std::map<Name, std::vector<std::uint8_t>>;

struct Theme {
  Name id;
  std::string tiles;
  Color ambient;
  Name music;
  Weights weights;
  Name wallExit;
  Name floorExit;
  Name sconce; ///< hung along the walls of a room that has no light of its own
  int sconceSpacing = 6;
  Node source;
  static constexpr std::array rules{required("id"), required("tiles"), required("wallExit"),
                                    required("floorExit"), between("sconceSpacing", 1, 1024)};
};
KATA_STRUCT(Theme,
            (id, tiles, ambient, music, weights, wallExit, floorExit, sconce, sconceSpacing));

struct Glow {
  float radius = 4;
  Color color;
  float flicker = 0;
  float y = 0;
  static constexpr std::array rules{between("radius", 0.1, 64), between("flicker", 0, 1)};
};
KATA_STRUCT(Glow, (radius, color, flicker, y));

struct Prop {
  Name id;
  std::string image;
  std::string animation;
  float fps = 8;
  Layer layer = Layer::STANDING;
  float depth = 0;
  float shadow = 0;
  bool luminous = false;
  float solid = 0; ///< if not 0, it blocks its tile and those within this radius
  std::optional<Glow> light;
  Node source;
  static constexpr std::array rules{required("id"), required("image"), between("fps", 0, 60),
                                    between("shadow", 0, 8), between("solid", 0, 8)};
};
KATA_STRUCT(Prop, (id, image, animation, fps, layer, depth, shadow, luminous, solid, light));

/// The props that stand for an exit.
struct ExitLook {
  Name id;
  Name open;
  Name shut;
  Node source;
  static constexpr std::array rules{required("id"), required("open"), required("shut")};
};
KATA_STRUCT(ExitLook, (id, open, shut));

class Decor {
public:
  explicit Decor(Context& game) : game_(game) {}

  void load();

  /// These take an id that has been checked.
  const Theme& theme(Name id) const { return themes_.at(id); }
  const Prop& prop(Name id) const { return props_.at(id); }
  const ExitLook& exitLook(Name id) const { return exitLooks_.at(id); }

  /// These report an unknown id at `where`. An empty one is left to the rules of its struct.
  void checkTheme(Name id, Node where) const;
  void checkProp(Name id, Node where) const;
  void checkExitLook(Name id, Node where) const;
  void checkSound(Name path, Node where) const;

private:
  void checkParts(const Theme& theme, Images& images) const;

  Context& game_;
  std::map<Name, Theme> themes_;
  std::map<Name, Prop> props_;
  std::map<Name, ExitLook> exitLooks_;
};

} // namespace kata::rooms
