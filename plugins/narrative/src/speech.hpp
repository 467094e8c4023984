#pragma once

#include "story_context.hpp"

#include <kata/canvas.hpp>
#include <kata/events/narrative.hpp>

namespace kata::narrative {

/// A dialogue that is being said above heads.
struct Remark {
  Walk walk;
  int arrival = 0;   ///< the walk's count when its line was said
  Ticks holdFor = 0; ///< that line
};
KATA_STRUCT(Remark, (walk, arrival, holdFor));

/// Serves `say`.
class Speech {
public:
  Speech(StoryContext& context, const Canvas& canvas);

  void settle();

private:
  void say(const Say& request);
  float secondsFor(std::string_view text) const;
  /// False once it is over.
  bool advance(Entity entity, Remark& remark);
  /// Ends all speech. What remarks have still to do is done, unless the game is over.
  void hush(bool gameOver);

  StoryContext& context_;
  Bus& bus_;
  const Canvas& canvas_;
  std::map<Entity, Ticks> bubbles_;
  std::map<Entity, Remark> remarks_;
};

} // namespace kata::narrative
