#pragma once

#include "footwork.hpp"
#include "keys.hpp"
#include "route.hpp"

namespace kata::bot {

struct Stance {
  Entity target;
  Timer swing;
  float mobility = 1; ///< during the swing
  Ticks struckAt = 0; ///< or when the fight began
  Ticks foughtAt = 0;
};
KATA_STRUCT(Stance, (target, swing, mobility, struckAt, foughtAt));

/// Gets about the room unhurt, and strikes when that is safe.
class Fighting {
public:
  Fighting(Context& game, Keys& keys, const Dangers& dangers, const Settings& settings);

  /// Deals with the enemies in its style. There must be one. False if there is no way to it.
  bool fight(const View& view, Ticks now);
  /// Closes in and attacks. False if there is no way to it.
  bool engage(const View& view, const Target& target, Ticks now);
  /// False if there is no way there.
  bool walk(const View& view, const Goal& goal, Ticks now);
  /// Whether it walks straight through danger. Said before each decision.
  void setHeedless(bool heedless) { heedless_ = heedless; }

private:
  const Target& pick(const View& view);
  bool tap(const View& view, Ticks now);
  Move plan(const View& view, Vec2 toward, Ticks now) const;
  void make(const Move& move);
  bool strike(const View& view, const Target& target, const Move& otherwise, Ticks now);

  Keys& keys_;
  const Dangers& dangers_;
  const Settings& settings_;
  Stance stance_;
  bool heedless_ = false;
};

} // namespace kata::bot
