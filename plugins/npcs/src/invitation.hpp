#pragma once

#include "residents.hpp"

#include <kata/events/drawing.hpp>
#include <kata/redrawn.hpp>

namespace kata::npcs {

/// The tag of an NPC's offer, and so of the `interact` that takes it up.
inline constexpr std::string_view talkTag = "npc";

/// The offer and the marker of the nearest NPC in range, and the marks of those with news.
class Invitation {
public:
  Invitation(Context& game, const Settings& settings, const Senses& senses,
             const Residents& residents, const Progress& progress);

  /// While `busy` with an interaction there is neither.
  void update(bool busy);

private:
  void mark(Entity entity);
  void markNews(bool shown);

  Bus& bus_;
  const Settings& settings_;
  const Senses& senses_;
  const Residents& residents_;
  const Progress& progress_;
  Entity offered_;
  Entity marked_;
  Redrawn<Sprite> news_;
};

} // namespace kata::npcs
