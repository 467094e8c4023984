#pragma once

#include "screen/graphics.hpp"
#include "world/lanes.hpp"
#include "world/motion.hpp"
#include "world/scene.hpp"

#include <kata/events/flourishes.hpp>

namespace kata::display {

/// One-shot animations, particles and floating text. When there are too many, the oldest go.
class Flourishes {
public:
  Flourishes(Context& game, const Motion& motion, const FloatingTextSettings& settings);

  /// Animations take their place among the sprites.
  void stage(Scene& scene, ImageCache& images, const View& view);
  /// Particles and text go over them all.
  void draw(Graphics& graphics, const View& view);

private:
  struct OneShot {
    PlayAnimation asked;
    Vec2 anchor; ///< where what it follows was last seen
    double began = 0;
  };
  struct Particle {
    Vec2 from;
    Vec2 velocity;
    Color color;
    float seconds = 0;
    double began = 0;
  };
  struct Word {
    Vec2 from;
    std::string text;
    Color color;
    double began = 0;
  };

  void play(const PlayAnimation& asked);
  void emit(const EmitParticles& asked);
  void say(const FloatText& asked);
  Lane laneOf(const Word& word) const;
  void draw(const Particle& particle, Painter& painter, const View& view) const;
  void draw(const Word& word, Fonts& fonts, const View& view) const;

  Random& random_;
  const Motion& motion_;
  FloatingTextSettings settings_;
  std::deque<OneShot> oneShots_;
  std::deque<Particle> particles_;
  std::deque<Word> words_;
};

} // namespace kata::display
