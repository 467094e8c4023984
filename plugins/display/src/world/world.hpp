#pragma once

#include "world/camera.hpp"
#include "world/flourishes.hpp"
#include "world/sprites.hpp"
#include "world/tiles.hpp"

namespace kata::display {

/// Draws the world as the camera sees it. Make it in the plugin's constructor.
class World {
public:
  World(Context& game, const Settings& settings);

  void offerOptions() const;

  /// Begins the painter's frame.
  void draw(Graphics& graphics, const Frame& frame);
  /// The graphics have been replaced, and with it every picture.
  void forgetPictures() { tiles_.forget(); }

  /// Whether the player allows flashes.
  bool flashes() const { return flashes_.chosen().value > 0; }
  bool standsStill() const { return motion_.paused(); }

private:
  void trackPositions();
  View look(float seconds);
  void light(const View& view);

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
