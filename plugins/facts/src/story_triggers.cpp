#include "story_triggers.hpp"

#include <kata/events/game.hpp>
#include <kata/events/player.hpp>
#include <kata/events/plugins.hpp>
#include <kata/schema.hpp>

namespace kata::facts {
namespace {

struct TriggerFile {
  std::vector<Trigger> triggers;
};
KATA_STRUCT(TriggerFile, (triggers));

} // namespace

StoryTriggers::StoryTriggers(Context& game) : game_(game), traits_(ActiveTraits::of(game)) {
  game.memory.transient("playing", playing_);
  game.memory.transient("bearer", bearer_);
  Bus& bus = game.bus;
  bus.on<GameStarted>([this](const GameStarted&) { bear(true, {}); });
  bus.on<ShowTitle>([this](const ShowTitle&) { bear(false, {}); });
  bus.on<Player>([this](const Player& e) {
    if (e.entity != bearer_) bear(playing_, e.entity);
  });
  bus.on<PluginReloaded>([this](const PluginReloaded&) {
    for (const Name file : files_) traits_.grant(bearer_, file, playing_ ? 1 : 0);
  });
  bus.on<Think>([this](const Think&) { traits_.poll(); });
}

void StoryTriggers::load() {
  describeFolder<TriggerFile>(game_, "triggers");
  for (const std::string& id : game_.content.ids("triggers")) {
    const std::string path = "triggers/" + id;
    Traits traits;
    traits.triggers =
        game_.content.load<TriggerFile>(path + ".yaml").value_or(TriggerFile{}).triggers;
    // Or else it would fire again with each load.
    for (Trigger& it : traits.triggers)
      if (!it.on && it.every == 0 && it.cooldown == 0 && !it.source["once"]) it.once = true;
    traits_.define(files_.emplace_back(path), traits);
  }
}

void StoryTriggers::bear(bool playing, Entity bearer) {
  for (const Name file : traits_.borneBy(bearer_)) traits_.grant(bearer_, file, 0);
  playing_ = playing;
  bearer_ = bearer;
  for (const Name file : files_) traits_.grant(bearer, file, playing ? 1 : 0);
}

} // namespace kata::facts
