#pragma once

#include "pixels.hpp"

#include <kata/time.hpp>

#include <unordered_map>

namespace kata::display {

/// World time and positions between two ticks. What is drawn trails the simulation by up to a tick.
class Motion {
public:
  explicit Motion(float teleportDistance) : teleportDistance_(teleportDistance) {}

  void beginTick() { ++tick_; }
  void endTick(bool paused) {
    paused_ = paused;
    if (!paused) ++worldTicks_;
  }
  void beginFrame(float alpha) { alpha_ = fraction(alpha); }

  void move(Entity entity, Vec2 to) {
    Track& track = tracks_.try_emplace(entity, Track{to, to, tick_}).first->second;
    const Vec2 from = track.tick == tick_ ? track.from : track.to;
    track = {distance(from, to) <= teleportDistance_ ? from : to, to, tick_};
  }
  void forget(Entity entity) { tracks_.erase(entity); }
  /// Nothing glides during this tick.
  void cut() { cutTick_ = tick_; }

  /// The origin, for an entity with no position.
  Vec2 at(Entity entity) const {
    const auto found = tracks_.find(entity);
    if (found == tracks_.end()) return {};
    const Track& track = found->second;
    return track.tick == tick_ && tick_ != cutTick_ ? lerp(track.from, track.to, alpha_) : track.to;
  }
  bool knows(Entity entity) const { return tracks_.contains(entity); }

  /// The world time of the last whole tick: when whatever is heard now began.
  double tickTime() const { return static_cast<double>(worldTicks_) / ticksPerSecond; }
  /// The world time that this frame shows.
  double frameTime() const { return tickTime() - (paused_ ? 0 : (1 - alpha_) * tickSeconds); }
  float ageOf(double began) const { return static_cast<float>(std::max(frameTime() - began, 0.0)); }

private:
  struct Track {
    Vec2 from;
    Vec2 to;
    Ticks tick = 0;
  };

  float teleportDistance_;
  std::unordered_map<Entity, Track> tracks_;
  Ticks tick_ = 0;
  Ticks cutTick_ = -1;
  Ticks worldTicks_ = 0;
  bool paused_ = false;
  float alpha_ = 0;
};

} // namespace kata::display
