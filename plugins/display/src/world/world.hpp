#pragma once

#include "world/camera.hpp"
#include "world/flourishes.hpp"
#include "world/marks.hpp"
#include "world/sprites.hpp"
#include "world/tiles.hpp"

namespace kata::display {

/// Draws the world as the camera sees it. Make it in the plugin's constructor.
class World {
public:
  World(Context& game, const Settings& settings);

  void offerOptions() const;

  /// Begins the painter's frame.
  void draw(Graphics& graphics, const Frame& frame, const AimShown& aim);
  /// These three are of the frame that was last drawn.
  void drawMarks(Graphics& graphics, const AimShown& aim) const;
  std::span<const Subject> subjects() const { return sprites_.subjects(); }
  /// Where on the canvas the hero aims from. Nothing if there is no living hero.
  std::optional<Vec2> aimsFrom() const { return aimsFrom_; }
  /// The graphics have been replaced, and with it every picture.
  void forgetPictures() { tiles_.forget(); }

  /// Whether the player allows flashes.
  bool flashes() const { return flashes_.chosen().value > 0; }
  bool standsStill() const { return motion_.paused(); }

private:
  void trackPositions();
  View look(float seconds, Vec2 aim);
  std::optional<Area> bossArea() const;
  bool isFriendly(Entity shape) const;
  void light(const View& view);

  Bus& bus_;
  OfferedOption screenShake_;
  OfferedOption flashes_;
  OfferedOption brightness_;
  OfferedOption cameraLean_;
  CameraSettings cameraSettings_;
  float aimLift_;
  Color backdrop_;
  Roles roles_;
  Motion motion_;
  Camera camera_;
  LightMap lightMap_;
  Tiles tiles_;
  Sprites sprites_;
  Flourishes flourishes_;
  Marks marks_;
  Scene scene_;
  View view_;
  std::optional<Area> floor_;
  std::optional<Vec2> aimsFrom_;
};

} // namespace kata::display
