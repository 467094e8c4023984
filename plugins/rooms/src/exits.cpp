#include "exits.hpp"

#include <kata/detail/written_event.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/map.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/waits.hpp>
#include <kata/words.hpp>

#include <fmt/ranges.h>

#include <utility>

namespace kata::rooms {
namespace {

constexpr const char* exitTag = "exit";

} // namespace

Exits::Exits(Context& game, const ExitSettings& settings, const Conditions& conditions,
             AllRooms& allRooms, Scenery& scenery)
    : bus_(game.bus), settings_(settings), conditions_(conditions), allRooms_(allRooms),
      scenery_(scenery) {
  bus_.publishes<Position, Offer, ExitMark, ShowStatus, PlaySound, WaitExplained>();
  bus_.reads<Player>();
  game.memory.transient("doorways", doorways_);
}

void Exits::build(const Room& room, Entity parent) {
  for (const Exit& exit : room.exits) {
    const Entity entity = bus_.mint(parent);
    bus_.retain(Position{entity, exit.x, exit.y});
    const ExitLook look = scenery_.lookOf(room, exit);
    doorways_.push_back({entity, exit.to, exit.entry, exit.requiresClear || room.shutsDoors,
                         exit.when, exit.lockedMessage, look.open, look.shut, exit.id, xy(exit),
                         exit.title, detail::mayBeForOptional(bus_, exit.source)});
    doorways_.back().hidden = exit.secret;
  }
}

void Exits::show(bool roomIsClear, bool arrived) {
  std::erase_if(doorways_, [&](const Doorway& doorway) { return !bus_.exists(doorway.entity); });
  const auto* player = bus_.all<Player>().first();
  const auto* at = player && arrived ? bus_.get<Position>(player->entity) : nullptr;
  for (Doorway& doorway : doorways_) {
    doorway.hidden = doorway.hidden && !letsPass(doorway, doorway.when);
    if (doorway.hidden) continue;
    const bool open = !whyShut(doorway, roomIsClear);
    doorway.left = doorway.left || (at && distance(xy(*at), doorway.at) > settings_.range);
    // Someone who has just walked into a fight is not looking for the way back.
    const std::string prompt = roomIsClear || doorway.left
                                   ? titled(open ? settings_.prompt : settings_.shutPrompt, doorway)
                                   : "";
    bus_.retain(Offer{doorway.entity, exitTag, settings_.priority, settings_.range, prompt});
    scenery_.dress(doorway.entity, open ? doorway.openProp : doorway.shutProp);
    bus_.retain(ExitMark{doorway.entity, doorway.id, doorway.at.x, doorway.at.y, doorway.to, open});
    if (std::exchange(doorway.wasShut, !open) && open) play(settings_.openSound, doorway.entity);
  }
}

std::optional<EnterRoom> Exits::use(const Interact& interaction, bool roomIsClear) {
  const auto doorway = std::ranges::find(doorways_, interaction.entity, &Doorway::entity);
  if (doorway == doorways_.end() || interaction.tag != Name(exitTag)) return std::nullopt;
  const auto reason = whyShut(*doorway, roomIsClear);
  play(reason ? settings_.shutSound : settings_.passSound);
  if (!reason) return EnterRoom{doorway->to, doorway->entry};
  const std::string words = fill(*reason, {{"title", "\\{title}"}});
  bus_.publish(ShowStatus{titled(conditions_.filled(words), *doorway)});
  return std::nullopt;
}

void Exits::explain(bool roomIsClear) const {
  const std::vector<Name> events{identityOf<EnterRoom>.name, identityOf<RoomEntered>.name};
  for (const Doorway& doorway : doorways_) {
    std::vector<std::string> reasons;
    for (const std::string& condition : doorway.when)
      if (!letsPass(doorway, {condition})) reasons.push_back(explainCondition(bus_, condition));
    if (doorway.requiresClear && !roomIsClear) reasons.emplace_back("the room is not clear");
    if (reasons.empty()) continue;
    const std::string id = doorway.id ? fmt::format("'{}' ", doorway.id) : "";
    bus_.publish(WaitExplained{fmt::format("the exit {}to {}", id, doorway.to),
                               fmt::to_string(fmt::join(reasons, ", and ")), events});
  }
}

// A door stands open for a plugin that is off so that the game can be played through, which an
// addition for that very plugin does not need.
bool Exits::letsPass(const Doorway& doorway, const When& when) const {
  return doorway.forOptional ? conditions_.hold(when, doorway.at)
                             : conditions_.letPass(when, doorway.at);
}

std::optional<std::string_view> Exits::whyShut(const Doorway& doorway, bool roomIsClear) const {
  const std::string& own = doorway.lockedMessage;
  if (!letsPass(doorway, doorway.when)) return own.empty() ? settings_.lockedMessage : own;
  if (!doorway.requiresClear || roomIsClear) return std::nullopt;
  // Beside conditions, the exit's own message is about those, and they are met.
  return own.empty() || !doorway.when.empty() ? settings_.notClearMessage : own;
}

void Exits::play(Name sound, Entity source) {
  if (sound) bus_.publish(PlaySound{sound, source});
}

std::string Exits::titled(std::string_view words, const Doorway& doorway) {
  const Room* beyond = allRooms_.find(doorway.to);
  const std::string& title = !doorway.title.empty() ? doorway.title
                             : beyond != nullptr    ? beyond->title
                                                    : settings_.unknownTitle;
  return fill(words, {{"title", title}});
}

} // namespace kata::rooms
