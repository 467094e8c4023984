#include "rites.hpp"

#include <kata/events/game.hpp>
#include <kata/schema.hpp>
#include <lampad/events.hpp>

#include <algorithm>

namespace lampad {

Rites::Rites(Context& game, Progress& progress)
    : game_(game), progress_(progress), conditions_(game.bus), scripted_(game) {
  game.bus.publishes<RitePerformed, Checkpoint, Modifier>();
}

void Rites::load() {
  describeFolder<Rite>(game_, "rites");
  for (const std::string& id : game_.content.ids("rites")) {
    const std::optional<Rite> rite = game_.content.load<Rite>("rites/" + id + ".yaml");
    if (!rite) continue;
    if (!rite->blessing && rite->publish.empty())
      game_.problems.error(rite->source, "this rite does nothing", "add 'blessing' or 'publish'");
    Conditions::check(rite->source["when"], game_.problems);
    for (const Node event : rite->publish) scripted_.check(event);
    rites_[id] = *rite;
  }
}

void Rites::performEarned() {
  for (const auto& [id, rite] : rites_) {
    const bool earned = progress_.quenched >= rite.quenched && conditions_.hold(rite.when);
    if (!earned || std::ranges::count(progress_.rites, id) > 0) continue;
    progress_.rites.push_back(id);
    for (const Node event : rite.publish) scripted_.publish(event);
    game_.bus.publish(RitePerformed{id});
    game_.bus.publish(Checkpoint{});
  }
}

void Rites::bless(Entity player) const {
  for (const auto& [id, rite] : rites_) {
    const Name tag = "lampad." + id.str();
    if (rite.blessing && std::ranges::count(progress_.rites, id) > 0)
      game_.bus.retain(Modifier{player, tag, rite.blessing->stat, rite.blessing->factor});
    else
      game_.bus.withdraw<Modifier>(player, tag);
  }
}

} // namespace lampad
