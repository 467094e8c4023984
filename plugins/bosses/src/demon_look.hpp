#pragma once

#include "demon.hpp"

#include <kata/atlas.hpp>
#include <kata/senses.hpp>

namespace kata::bosses {

/// Retains all that is seen of a Demon: its sprite, light, runes and warnings, and the camera's
/// interest in it. It picks each frame itself, so that a slowed or frozen Demon never seems to
/// strike before it does.
class DemonLook {
public:
  DemonLook(Context& game, const Senses& senses, Name effects);

  void show(Demon& demon, const DemonSettings& settings);

private:
  void showBody(Demon& demon);
  void showRunes(const Demon& demon);
  void turnView(const Demon& demon);
  void showLight(const Demon& demon);
  void showWarnings(Demon& demon);
  std::vector<Shape> warningsOf(const Demon& demon) const;
  Color tintOf(const Demon& demon) const;
  int frameCount(Name animation);

  Bus& bus_;
  const Senses& senses_;
  Name effects_;
  const DemonSettings* settings_ = nullptr; // of the Demon that is being shown
  Images images_;
};

} // namespace kata::bosses
