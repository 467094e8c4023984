#pragma once

namespace kata::display {

/// When nothing has stirred for a while, the screen's own animations stop and frames are put
/// together only now and then, so that a game left paused costs next to nothing.
class Idle {
public:
  explicit Idle(float after) : after_(after) {}

  void stir() { quiet_ = 0; }

  /// Moves on by `seconds`, and says whether to put this frame together.
  bool wantsFrame(float seconds) {
    quiet_ += seconds;
    if (!resting()) clock_ += seconds;
    sinceLook_ += seconds;
    if (resting() && sinceLook_ < betweenLooks) return false;
    sinceLook_ = 0;
    return true;
  }
  bool resting() const { return quiet_ >= after_; }
  /// The time that drives the screen's animations.
  double clock() const { return clock_; }

private:
  static constexpr float betweenLooks = 0.25F;

  float after_;
  double quiet_ = 0;
  float sinceLook_ = 0;
  double clock_ = 0;
};

} // namespace kata::display
