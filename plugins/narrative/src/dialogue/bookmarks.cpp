#include "dialogue/bookmarks.hpp"

namespace kata::narrative {
namespace {

bool hasEffects(const Dialogue& dialogue) {
  return std::ranges::any_of(dialogue.lines, [](const Line& line) {
    return line.any() || std::ranges::any_of(line.choices, &Choice::any);
  });
}

} // namespace

Walk Bookmarks::open(Name id, const Dialogue& dialogue) const {
  const auto found = saved_.dialogues.find(id);
  if (found == saved_.dialogues.end()) return {};
  const Bookmark& mark = found->second;
  const std::vector<Line>& lines = dialogue.lines;
  const bool inRange = mark.line >= 0 && mark.line < std::ssize(lines);
  const auto moved = std::ranges::find(lines, mark.text, &Line::text);
  if (moved != lines.end() && !(inRange && lines[mark.line].text == mark.text))
    return Walk::takingUp(static_cast<int>(moved - lines.begin()), mark.begun);
  return inRange ? Walk::takingUp(mark.line, mark.begun) : Walk{};
}

void Bookmarks::keep(Name id, const Dialogue& dialogue, const Walk& walk, Name roomId) {
  const bool ended = walk.stage == Walk::Stage::ENDED;
  const bool matters = walk.affected || (roomId && walk.brokenOff && hasEffects(dialogue));
  if (!matters || (ended && !walk.brokenOff) || walk.line >= std::ssize(dialogue.lines))
    return drop(id);
  const bool begun = ended ? !walk.offered.empty() : walk.stage != Walk::Stage::SEEKING;
  saved_.dialogues[id] = {walk.line, dialogue.lines[walk.line].text, begun, roomId};
}

std::vector<Name> Bookmarks::leftIn(Name roomId) const {
  std::vector<Name> ids;
  for (const auto& [id, mark] : saved_.dialogues)
    if (mark.roomId == roomId) ids.push_back(id);
  return ids;
}

} // namespace kata::narrative
