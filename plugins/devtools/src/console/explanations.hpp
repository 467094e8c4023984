#pragma once

#include "console/transcript.hpp"

#include <kata/context.hpp>
#include <kata/stats.hpp>

namespace kata::devtools {

/// Prints how a stat comes to its value, what was made of each blow, and what waits for what.
class Explanations {
public:
  Explanations(Context& game, Transcript& out);

  /// "ENTITY", "ENTITY STAT" or "ENTITY STAT BASE". With no words, the player's stats.
  void stats(std::string_view words);
  void toggleBlows();
  void waits();

private:
  void explain(Entity entity, Stat stat, std::optional<float> base);
  std::string nameOf(Entity entity) const;

  Bus& bus_;
  Transcript& out_;
  Stats stats_;
  bool blows_ = false;
  int waitsDue_ = 0; // the ticks in which answers may still come
  bool anyWaits_ = false;
};

} // namespace kata::devtools
