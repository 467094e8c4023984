#pragma once

#include "camera.hpp"
#include "flourishes.hpp"
#include "sprites.hpp"
#include "tiles.hpp"

namespace kata::display {

/// Draws the world as the camera sees it. Make it in the plugin's constructor.
class World {
public:
  World(Context& game, const Settings& settings);

  void offerOptions() const;

  /// Begins the painter's frame. `realTime` runs on during a pause.
  void draw(Studio& studio, const Frame& frame, double realTime);

private:
  void trackPositions();
  View look(float seconds);
  void light(const View& view, double realTime);

  Bus& bus_;
  OfferedOption screenShake_;
  OfferedOption flashes_;
  Color backdrop_;
  Motion motion_;
  Camera camera_;
  LightMap lightMap_;
  Tiles tiles_;
  Sprites sprites_;
  Flourishes flourishes_;
  Scene scene_;
};

} // namespace kata::display
