#include "dialogue/bookmarks.hpp"

namespace kata::narrative {

Walk Bookmarks::open(Name id, const Dialogue& dialogue) const {
  const auto found = saved_.dialogues.find(id);
  if (found == saved_.dialogues.end()) return {};
  const auto& [line, text, begun] = found->second;
  const std::vector<Line>& lines = dialogue.lines;
  if (line >= 0 && line < std::ssize(lines) && lines[line].text == text)
    return Walk::takingUp(line, begun);
  const auto moved = std::ranges::find(lines, text, &Line::text);
  return moved == lines.end() ? Walk{}
                              : Walk::takingUp(static_cast<int>(moved - lines.begin()), begun);
}

void Bookmarks::keep(Name id, const Dialogue& dialogue, const Walk& walk) {
  const bool ended = walk.stage == Walk::Stage::ENDED;
  if (!walk.affected || (ended && !walk.brokenOff) || walk.line >= std::ssize(dialogue.lines))
    return drop(id);
  const bool begun = ended ? !walk.offered.empty() : walk.stage != Walk::Stage::SEEKING;
  saved_.dialogues[id] = {walk.line, dialogue.lines[walk.line].text, begun};
}

} // namespace kata::narrative
