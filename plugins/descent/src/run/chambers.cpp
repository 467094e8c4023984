#include "run/chambers.hpp"

#include "chambers/chamber.hpp"

#include <creatures/events.hpp>
#include <descent/events.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/map.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/spawning.hpp>
#include <kata/words.hpp>

namespace kata::descent {
namespace {

constexpr int prizePriority = 200; // as an item's
constexpr float prizeRange = 1.5F;
constexpr float prizeLift = 0.7F;
constexpr float signLift = 0.55F;
constexpr float glowRadius = 2.6F;

const Icon& iconOf(const Promise& promise) {
  return promise.god ? promise.god->icon : promise.reward->icon;
}

Color colorOf(const Promise& promise) {
  return promise.god ? promise.god->color : promise.reward->color;
}

} // namespace

Chambers::Chambers(Descent& descent, Build& build) : it_(descent), build_(build) {
  Bus& bus = it_.bus;
  it_.game.memory.transient("scene", scene_);
  bus.publishes<DefineRoom, CurrentChamber, Position, Offer, RemoveEntity>();
  bus.publishes<Sprite, Light, EmitParticles, ShowBanner>();
  bus.reads<ExitMark, CurrentRoom, CreatureSummary, PluginInfo, VariantKind>();
  bus.on<RoomWanted>([this](const RoomWanted& e) { define(e.roomId); });
  bus.on<RoomEntered>([this](const RoomEntered& e) { enter(e.roomId); });
  bus.on<RoomCleared>([this](const RoomCleared& e) {
    if (it_.run.active && e.earned && Step::ofRoom(e.roomId)) noteCleared();
  });
  bus.on<Interact>([this](const Interact& e) {
    if (e.entity == scene_.prize && scene_.prize) claim();
  });
}

void Chambers::define(Name roomId) {
  const auto step = Step::ofRoom(roomId);
  if (!step || !it_.run.active) return;
  const auto chamber =
      generate(it_.route(), *step, it_.pools.allFoes(it_.bus, it_.settings.unlistedFoes),
               it_.settings.chamberText);
  if (!chamber) return it_.game.log.warning("descent/ defines no region, or no piece for it");
  scene_.prizeAt = chamber->prizeAt;
  const std::string json = chamber->room.json();
  it_.bus.publish(DefineRoom{roomId, {json}, true});
}

void Chambers::enter(Name roomId) {
  scene_ = {scene_.prizeAt};
  const auto step = Step::ofRoom(roomId);
  if (!step || !it_.run.active) return it_.bus.withdraw<CurrentChamber>();
  Run& run = it_.run;
  const bool fresh = run.visit.step.roomId() != roomId;
  if (fresh) run.visit = {*step};
  build_.apply();

  const Route route = it_.route();
  const Level level = route.at(step->depth);
  const Reward* reward = route.behind(*step).reward;
  const bool boss = level.isBoss() && level.boss;
  it_.bus.retain(CurrentChamber{run.terms.seed, step->depth, level.region->id,
                                boss     ? level.boss->id
                                : reward ? reward->id
                                         : Name(),
                                boss, level.tier});
  if (level.index == 0 && !run.visit.cleared)
    it_.bus.publish(ShowBanner{level.region->name, level.region->subtitle});
}

void Chambers::noteCleared() {
  Run& run = it_.run;
  if (std::exchange(run.visit.cleared, true)) return;
  const Route route = it_.route();
  const Reward* reward = route.behind(run.visit.step).reward;
  ++run.chambers;
  if (!run.visit.hurt && (!reward || reward->fight)) ++run.unhurt;
  if (!route.at(run.visit.step.depth).isLast()) return;
  run.atCrossroads = true;
  if (!std::exchange(run.won, true)) it_.records.noteWin(it_.seconds());
}

Entity Chambers::showIcon(const Icon& icon, Color color, Vec2 at, float lift) {
  const Entity entity = it_.bus.mint(it_.senses.room());
  it_.bus.retain(Position{entity, at.x, at.y});
  it_.bus.retain(Sprite{.entity = entity,
                        .tag = "halo",
                        .image = it_.settings.image,
                        .animation = "halo",
                        .lift = lift,
                        .tint = color,
                        .luminous = true,
                        .depth = 0.6F});
  it_.bus.retain(Sprite{.entity = entity,
                        .image = icon.image,
                        .animation = icon.animation,
                        .fps = 8,
                        .lift = lift,
                        .luminous = true,
                        .depth = 0.7F});
  it_.bus.retain(Light{.entity = entity, .radius = glowRadius, .color = color.faded(0.6F)});
  return entity;
}

void Chambers::hangSigns() {
  const Route route = it_.route();
  for (const ExitMark& exit : it_.bus.all<ExitMark>()) {
    const auto step = Step::ofRoom(exit.to);
    if (const Promise promise = step ? route.behind(*step) : Promise{}; promise.reward) {
      const bool boss = route.at(step->depth).isBoss();
      scene_.signs.push_back(showIcon(boss ? Icon{it_.settings.image, "boss"} : iconOf(promise),
                                      boss ? it_.settings.colors.alarm : colorOf(promise), xy(exit),
                                      signLift));
    }
  }
}

void Chambers::offerPrize() {
  it_.bus.retain(
      Offer{.entity = scene_.prize,
            .priority = prizePriority,
            .range = prizeRange,
            .prompt = fill(it_.settings.chamberText.take, {{"name", scene_.prizeLabel}})});
}

void Chambers::layOutPrize(const Promise& promise) {
  scene_.prizeLabel = labelOf(promise, it_.settings.chamberText);
  scene_.prize = showIcon(iconOf(promise), colorOf(promise), scene_.prizeAt, prizeLift);
  offerPrize();
  it_.bus.publish(
      EmitParticles{scene_.prizeAt.x, scene_.prizeAt.y + prizeLift, colorOf(promise), 24});
  it_.play(it_.settings.sounds.prize);
}

void Chambers::claim() {
  const Promise promise = it_.route().behind(it_.run.visit.step);
  it_.bus.remove(std::exchange(scene_.prize, {}));
  it_.run.visit.claimed = true;
  if (!promise.reward) return;
  for (const Node event : promise.reward->publish) it_.events.publish(event);
  if (promise.reward->boon)
    build_.offer({promise.god ? promise.god->id : Name(), promise.reward->rarity});
  it_.save();
}

void Chambers::settle() {
  if (scene_.prize && it_.bus.exists(scene_.prize)) offerPrize(); // the language may have changed
  Run& run = it_.run;
  const auto* room = it_.bus.all<CurrentRoom>().first();
  if (!run.active || !it_.bus.get<CurrentChamber>() || !room) return;
  if (scene_.signs.empty()) hangSigns();
  if (!room->cleared || run.visit.claimed || scene_.prize || run.atCrossroads) return;
  const Promise promise = it_.route().behind(run.visit.step);
  if (promise.reward && promise.reward->leavesPrize())
    layOutPrize(promise);
  else
    run.visit.claimed = true;
}

bool Chambers::areDoorsOpen() const {
  return it_.run.visit.claimed && it_.run.offers.empty();
}

} // namespace kata::descent
