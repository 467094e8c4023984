#pragma once

#include "screen/pixels.hpp"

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
    if (paused)
      hold_ = {};
    else
      ++worldTicks_;
  }
  void beginFrame(float alpha) { alpha_ = fraction(alpha); }

  void move(Entity entity, Vec2 to) {
    Track& track = tracks_.try_emplace(entity, Track{to, to, tick_, to}).first->second;
    const Vec2 from = track.tick == tick_ ? track.from : track.to;
    const bool glides = distance(from, to) <= teleportDistance_;
    track = {glides ? from : to, to, tick_, glides ? track.held : to};
  }
  void forget(Entity entity) { tracks_.erase(entity); }
  /// Nothing glides during this tick.
  void cut() {
    cutTick_ = tick_;
    hold_ = {};
  }
  /// Time and all that moves seem to stand still for `seconds`, and then catch up. A hold that is
  /// under way is not renewed, so a flurry cannot freeze the picture for long.
  void hold(float seconds, float catchUp) {
    if (seconds <= 0 || tickTime() < hold_.ends + hold_.catchUp) return;
    hold_ = {tickTime(), tickTime() + seconds, catchUp};
    for (auto& [entity, track] : tracks_) track.held = track.to;
  }

  /// The origin, for an entity with no position.
  Vec2 at(Entity entity) const {
    const auto found = tracks_.find(entity);
    if (found == tracks_.end()) return {};
    const Track& track = found->second;
    const bool glides = track.tick == tick_ && tick_ != cutTick_;
    const Vec2 now = glides ? lerp(track.from, track.to, alpha_) : track.to;
    const float caught = caughtUp();
    return caught < 1 ? lerp(track.held, now, caught) : now;
  }
  bool knows(Entity entity) const { return tracks_.contains(entity); }

  /// The world time of the last whole tick: when whatever is heard now began.
  double tickTime() const { return static_cast<double>(worldTicks_) / ticksPerSecond; }
  /// The world time that this frame shows.
  double frameTime() const { return std::lerp(hold_.began, trueTime(), double{caughtUp()}); }
  bool paused() const { return paused_; }
  float ageOf(double began) const { return static_cast<float>(std::max(frameTime() - began, 0.0)); }

private:
  struct Track {
    Vec2 from;
    Vec2 to;
    Ticks tick = 0;
    Vec2 held; ///< where it was when the last hold began
  };
  struct Hold {
    double began = -2;
    double ends = -2;
    float catchUp = 1;
  };

  double trueTime() const { return tickTime() - (paused_ ? 0 : (1 - alpha_) * tickSeconds); }
  float caughtUp() const {
    return fraction(static_cast<float>(trueTime() - hold_.ends) / hold_.catchUp);
  }

  float teleportDistance_;
  std::unordered_map<Entity, Track> tracks_;
  Hold hold_;
  Ticks tick_ = 0;
  Ticks cutTick_ = -1;
  Ticks worldTicks_ = 0;
  bool paused_ = false;
  float alpha_ = 0;
};

} // namespace kata::display
