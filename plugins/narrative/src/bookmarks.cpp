#include "bookmarks.hpp"

#include <kata/definitions.hpp>
#include <kata/events/narrative.hpp>
#include <kata/events/rooms.hpp>

namespace kata::narrative {
namespace {

bool hasEffects(const Script& script, Name file) {
  for (Address at{file}; const Line* line = script.line(at); ++at.line)
    if (line->effects.any() || std::ranges::any_of(line->choices, &Effects::any, &Choice::effects))
      return true;
  return false;
}

/// The nearest line with its words, or else the one in its place.
std::optional<Address> findAgain(const Mark& mark, const Script& script) {
  std::optional<Address> nearest;
  for (Address at{mark.file}; const Line* line = script.line(at); ++at.line)
    if (line->written == mark.text &&
        (!nearest || std::abs(at.line - mark.line) < std::abs(nearest->line - mark.line)))
      nearest = at;
  return nearest || !script.line(mark) ? nearest : Address(mark);
}

template <class Kept>
std::vector<Name> leftIn(Name roomId, const std::map<Name, Kept>& marks) {
  std::vector<Name> ids;
  for (const auto& [id, mark] : marks)
    if (mark.roomId == roomId) ids.push_back(id);
  return ids;
}

} // namespace

Bookmarks::Bookmarks(StoryContext& context)
    : game_(context.game), script_(context.script), saved_(context.remembered) {
  game_.memory.transient("due", due_);
  Bus& bus = game_.bus;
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
  // A cutscene that is left stops its dialogue too, which is then still owed.
  bus.on<StopDialogue>([this](const StopDialogue& e) {
    if (game_.bus.origin().publisher != game_.id) stopDialogue(e.dialogueId);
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
      game_.bus.publish(StartCutscene{.cutsceneId = id, .modal = ofCutscene(id).modal});
}

Name Bookmarks::roomFor(Entity npc) const {
  const auto* room = npc ? nullptr : game_.bus.all<CurrentRoom>().first();
  return room ? room->roomId : Name();
}

Walk Bookmarks::open(Address start) const {
  const auto found = saved_.dialogues.find(start.file);
  if (found == saved_.dialogues.end() || found->second.path.empty()) return {start};
  Walk walk{.affected = true};
  for (const Mark& mark : found->second.path) {
    const std::optional<Address> at = findAgain(mark, script_);
    if (!at) return {start};
    walk.detours.push_back(walk.at = *at);
  }
  walk.detours.pop_back();
  if (found->second.begun && script_.line(walk.at)->shows()) {
    walk.stage = Walk::Stage::ARRIVED;
    walk.arrivals = 1;
  }
  return walk;
}

void Bookmarks::keep(Name id, const Walk& walk, Entity npc) {
  const Name roomId = roomFor(npc);
  const bool ended = walk.stage == Walk::Stage::ENDED;
  const bool matters = walk.affected || (roomId && hasEffects(script_, id));
  if (!matters || (ended && !walk.brokenOff)) return dropDialogue(id);
  Bookmark& kept = saved_.dialogues[id] = {.begun = ended ? !walk.offered.empty()
                                                          : walk.stage != Walk::Stage::SEEKING,
                                           .roomId = roomId};
  if (!walk.affected && !walk.brokenOff) return; // it may as well begin at its top
  std::vector<Address> path = walk.detours;
  path.push_back(walk.at);
  for (const Address at : path)
    if (const Line* line = script_.line(at)) kept.path.push_back({at, line->written});
}

void Bookmarks::stopDialogue(Name id) {
  const auto found = saved_.dialogues.find(currentName(game_.bus, "dialogues", id.text()));
  if (found != saved_.dialogues.end()) found->second.roomId = {};
}

bool Bookmarks::needsAsking(Name dialogue) const {
  const Name id = currentName(game_.bus, "dialogues", dialogue.text());
  const auto found = saved_.dialogues.find(id);
  return (found == saved_.dialogues.end() || !found->second.roomId) && hasEffects(script_, id);
}

CutsceneBookmark Bookmarks::ofCutscene(Name id) const {
  const auto found = saved_.cutscenes.find(id);
  return found == saved_.cutscenes.end() ? CutsceneBookmark{} : found->second;
}

void Bookmarks::keepCutscene(Name id, int effects, bool owed, const Request& request) {
  const Name roomId = owed ? roomFor(request.npc) : Name();
  if (effects > 0 || roomId) saved_.cutscenes[id] = {effects, roomId, request.modal};
}

} // namespace kata::narrative
