#pragma once

#include "story_context.hpp"

#include <kata/scroll_list.hpp>

namespace kata::narrative {

struct Spoken {
  std::string speaker;
  std::string text;
  std::optional<Color> color;
};
KATA_STRUCT(Spoken, (speaker, text, color));

struct Transcript {
  std::vector<Spoken> lines;
  bool open = false;
  ListCursor cursor;
};
KATA_STRUCT(Transcript, (lines, open, cursor));

/// The last lines of dialogue, and the screen on which the player looks back over them.
class History {
public:
  History(const StoryContext& context, Canvas& canvas);

  void add(Spoken line);
  /// Whether it holds more than the line that is showing.
  bool reachesBack() const { return it_.lines.size() > 1; }
  void open();
  void draw();

private:
  void close();
  void forget();
  void obey(const Gesture& gesture);

  const StoryContext& context_;
  Bus& bus_;
  Canvas& canvas_;
  ScreenControls controls_;
  Transcript it_;
};

} // namespace kata::narrative
