#pragma once
// What rooms are drawn with. It is gathered from every document under `decor/`.

#include <kata/atlas.hpp>
#include <kata/catalogue.hpp>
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
  static constexpr std::array rules{required("id"),
                                    required("tiles"),
                                    required("wallExit"),
                                    required("floorExit"),
                                    between("sconceSpacing", 1, 1024),
                                    mentions("wallExit", "exitLooks", KATA_ERROR),
                                    mentions("floorExit", "exitLooks", KATA_ERROR),
                                    mentions("sconce", "props", KATA_ERROR)};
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
  static constexpr std::array rules{required("id"), required("open"), required("shut"),
                                    mentions("open", "props", KATA_ERROR),
                                    mentions("shut", "props", KATA_ERROR)};
};
KATA_STRUCT(ExitLook, (id, open, shut));

class Decor {
public:
  explicit Decor(Context& game) : game_(game) {}

  void load();

  /// These take an id that has been checked, and throw if a reload has taken it away.
  const Theme& theme(Name id) const { return known(themes_.find(id)); }
  const Prop& prop(Name id) const { return known(props_.find(id)); }
  const ExitLook& exitLook(Name id) const { return known(exitLooks_.find(id)); }

  const Prop* findProp(Name id) const { return props_.find(id); }
  void checkSound(Name path, Node where) const;

private:
  template <class T>
  static const T& known(const T* found) {
    if (!found) throw std::out_of_range("a room uses decor that is not defined");
    return *found;
  }

  void checkParts(const Theme& theme, Images& images) const;

  Context& game_;
  Catalogue<Theme> themes_{{"themes", "theme"}};
  Catalogue<Prop> props_{{"props", "prop"}};
  Catalogue<ExitLook> exitLooks_{{"exitLooks", "exit look"}};
};

} // namespace kata::rooms
