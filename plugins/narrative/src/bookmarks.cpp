#include "bookmarks.hpp"

#include <kata/definitions.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/rooms.hpp>

namespace kata::narrative {
namespace {

bool hasEffects(const Dialogue& dialogue) {
  return std::ranges::any_of(dialogue.lines, [](const Line& line) {
    return line.any() || std::ranges::any_of(line.choices, &Choice::any);
  });
}

template <class Mark>
std::vector<Name> leftIn(Name roomId, const std::map<Name, Mark>& marks) {
  std::vector<Name> ids;
  for (const auto& [id, mark] : marks)
    if (mark.roomId == roomId) ids.push_back(id);
  return ids;
}

} // namespace

Bookmarks::Bookmarks(Context& game) : game_(game) {
  game.memory.saved(saved_);
  game.memory.transient("due", due_);
  Bus& bus = game.bus;
  bus.publishes<StartDialogue, StartCutscene>();
  bus.reads<CurrentRoom>();
  bus.on<RoomEntered>([this](const RoomEntered& e) {
    due_ = {leftIn(e.roomId, saved_.dialogues), leftIn(e.roomId, saved_.cutscenes)};
  });
  bus.on<StartDialogue>([this](const StartDialogue& e) {
    std::erase(due_.dialogues, currentName(game_.bus, "dialogues", e.dialogueId.text()));
  });
  bus.on<StartCutscene>([this](const StartCutscene& e) {
    std::erase(due_.cutscenes, currentName(game_.bus, "cutscenes", e.cutsceneId.text()));
  });
  bus.on<StopCutscene>([this](const StopCutscene& e) {
    const auto found =
        saved_.cutscenes.find(currentName(game_.bus, "cutscenes", e.cutsceneId.text()));
    if (found != saved_.cutscenes.end()) found->second.roomId = {};
  });
  bus.on<Resolve>([this](const Resolve&) { takeUpWhatIsDue(); });
}

// Not as the room is entered, since the room may start it again by itself.
void Bookmarks::takeUpWhatIsDue() {
  const Due due = std::exchange(due_, {});
  for (const Name id : due.dialogues)
    if (isDefined(game_, "dialogues", id.text())) game_.bus.publish(StartDialogue{id});
  for (const Name id : due.cutscenes)
    if (isDefined(game_, "cutscenes", id.text()))
      game_.bus.publish(StartCutscene{.cutsceneId = id, .modal = false});
}

Name Bookmarks::roomFor(Entity npc) const {
  const auto* room = npc ? nullptr : game_.bus.all<CurrentRoom>().first();
  return room ? room->roomId : Name();
}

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

void Bookmarks::keep(Name id, const Dialogue& dialogue, const Walk& walk, Entity npc) {
  const Name roomId = roomFor(npc);
  const bool ended = walk.stage == Walk::Stage::ENDED;
  const bool matters = walk.affected || (roomId && walk.brokenOff && hasEffects(dialogue));
  if (!matters || (ended && !walk.brokenOff) || walk.line >= std::ssize(dialogue.lines))
    return dropDialogue(id);
  const bool begun = ended ? !walk.offered.empty() : walk.stage != Walk::Stage::SEEKING;
  saved_.dialogues[id] = {walk.line, dialogue.lines[walk.line].text, begun, roomId};
}

CutsceneBookmark Bookmarks::ofCutscene(Name id) const {
  const auto found = saved_.cutscenes.find(id);
  return found == saved_.cutscenes.end() ? CutsceneBookmark{} : found->second;
}

void Bookmarks::keepCutscene(Name id, int effects, bool owed, Entity npc) {
  const Name roomId = owed ? roomFor(npc) : Name();
  if (effects > 0 || roomId) saved_.cutscenes[id] = {effects, roomId};
}

} // namespace kata::narrative
