#include "random_player.hpp"

#include <kata/controls.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>

namespace kata::test {

RandomPlayer::RandomPlayer(tool::Session& session, std::uint64_t seed)
    : session_(session), bus_(session.driver().bus), random_{static_cast<std::int64_t>(seed)} {
  bus_.publishes<GameStarted, EnterRoom, MoveEntity, DealDamage, GiveItem, Invulnerable>();
  bus_.reads<Position, Fighter, Offer, UpdateHealth, Pause>();
  const Content& content = session.driver().content;
  for (const std::string& file : content.list("items"))
    for (const Node item : content.document(file)["items"].items())
      items_.emplace_back(item["id"].text());
}

std::vector<Name> RandomPlayer::tour() {
  std::vector<Name> rooms;
  for (const std::string& id : session_.driver().content.ids("rooms"))
    rooms.emplace(rooms.begin() + random_.below(static_cast<int>(rooms.size()) + 1), id);
  return rooms;
}

void RandomPlayer::startIn(Name room) {
  bus_.publish(GameStarted{room});
  bus_.flush();
}

void RandomPlayer::travelTo(Name room) {
  bus_.publish(EnterRoom{room});
  bus_.flush();
}

void RandomPlayer::play() {
  pressKeys();
  if (const auto* player = bus_.all<Player>().first()) cheat(player->entity);
  bus_.flush();
}

void RandomPlayer::pressKeys() {
  for (const Name way : {"up", "down", "left", "right"}) {
    if (onceIn(1.5F)) bus_.retain(ActionHeld{way, random_.range(0.3F, 1.2F)});
    if (onceIn(0.5F)) bus_.withdraw<ActionHeld>(way);
  }
  if (onceIn(0.3F)) session_.press({"attack"});
  if (onceIn(0.7F)) session_.press({"interact"});
  if (onceIn(0.7F)) session_.press({"dash", "confirm"});
  // Menus are left sooner than they are opened, or most of the time would pass in them.
  if (!bus_.all<Pause>().empty() && onceIn(0.5F)) session_.press({"cancel"});
  const Name any = oneOf(standardActions()).action;
  if (onceIn(any == "pause" || any == "inventory" ? 0.6F : 0.15F)) session_.press({any});
}

void RandomPlayer::cheat(Entity player) {
  const auto jumpTo = [&](Entity other) {
    if (const auto* at = bus_.get<Position>(other))
      bus_.publish(MoveEntity{player, at->x + random_.range(-1, 1), at->y + random_.range(-1, 1)});
  };
  const auto fighters = bus_.all<Fighter>();
  const auto offers = bus_.all<Offer>();
  if (!fighters.empty() && onceIn(2)) jumpTo(oneOf(fighters).entity);
  if (!offers.empty() && onceIn(3)) jumpTo(oneOf(offers).entity);
  if (!fighters.empty() && onceIn(0.7F))
    if (const Fighter& victim = oneOf(fighters); victim.entity != player)
      bus_.publish(DealDamage{victim.entity, victim.health * random_.range(0.1F, 0.5F), player});
  if (!items_.empty() && onceIn(2)) bus_.publish(GiveItem{oneOf(items_)});
  if (onceIn(4)) bus_.retain(Invulnerable{player, "luck"});
  if (onceIn(2)) bus_.withdraw<Invulnerable>(player, "luck");
}

std::set<std::string> reloadable(const kernel::Kernel& kernel) {
  std::set<std::string> ids;
  for (const kernel::RunningPlugin& plugin : kernel.plugins())
    if (plugin.running() && plugin.manifest().reloadable) ids.insert(plugin.manifest().id);
  return ids;
}

} // namespace kata::test
