#pragma once

#include "progress.hpp"

#include <kata/context.hpp>

namespace kata::player {

/// Gives a new hero the wounds of the last, so that neither dying nor loading is a cure.
class Wounds {
public:
  /// After a death the hero has at least the share `retryHealth` of its health.
  Wounds(Context& game, Progress& progress, float retryHealth);

private:
  void follow();
  /// The wounds that a new hero begins with.
  float kept() const;
  void inflict();
  void note();

  Bus& bus_;
  Progress& progress_;
  float retryHealth_;
  Entity hero_; ///< that has been given them
  bool arriving_ = false;
  bool fell_ = false;
};

} // namespace kata::player
