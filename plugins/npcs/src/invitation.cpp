#include "invitation.hpp"

#include <kata/events/player.hpp>
#include <kata/words.hpp>
#include <npcs/events.hpp>

namespace kata::npcs {
namespace {

const Name markerTag("marker");

} // namespace

Invitation::Invitation(Context& game, const Settings& settings, const Senses& senses,
                       const Residents& residents, const Progress& progress)
    : bus_(game.bus), settings_(settings), senses_(senses), residents_(residents),
      progress_(progress), news_(game, "news") {
  bus_.publishes<Offer, Sprite, Light, NpcIndicatorShown, NpcIndicatorHidden>();
  bus_.reads<ControlLock>();
  game.memory.transient("offered", offered_);
  game.memory.transient("marked", marked_);
}

void Invitation::update(bool busy) {
  const Entity player = senses_.player();
  const auto from = !busy && senses_.alive(player) ? senses_.position(player) : std::nullopt;
  const Entity nearest = from ? residents_.nearestInRange(*from) : Entity{};
  const Definition* npc = residents_.definitionOf(nearest);
  const Availability availability = npc ? progress_.availability(*npc) : Availability::UNMET;
  const bool available = availability == Availability::AVAILABLE;

  // With nothing to say it makes no offer, and the key goes to an item or an exit.
  std::string words;
  if (npc)
    words = available ? promptFor(*npc, settings_.prompt) : progress_.refusal(*npc, availability);
  const Entity offering = words.empty() ? Entity{} : nearest;
  if (offered_ && offered_ != offering) bus_.withdraw<Offer>(offered_, talkTag);
  offered_ = offering;
  if (offering)
    bus_.retain(Offer{offering, talkTag, settings_.priority, npc->interactionRange, words});

  // Under a lock the key does nothing, so nothing should beckon.
  mark(available && bus_.all<ControlLock>().empty() ? nearest : Entity{});
  markNews(from && settings_.marker.news && bus_.all<ControlLock>().empty());
}

void Invitation::markNews(bool shown) {
  const MarkerSettings& marker = settings_.marker;
  for (const auto& [entity, resident] : residents_.all())
    if (const Definition* npc = residents_.definitionOf(entity);
        shown && npc && entity != marked_ && progress_.hasNews(*npc))
      news_.put({.entity = entity,
                 .tag = "news",
                 .image = marker.image,
                 .animation = marker.news,
                 .fps = marker.fps,
                 .lift = npc->height + marker.gap,
                 .luminous = true,
                 .layer = Layer::AIR});
  news_.finish();
}

void Invitation::mark(Entity entity) {
  if (entity == marked_) return;
  if (marked_) {
    bus_.withdraw<Sprite>(marked_, markerTag);
    bus_.withdraw<Light>(marked_, markerTag);
    bus_.publish(NpcIndicatorHidden{marked_});
  }
  marked_ = entity;
  if (!entity) return;
  const MarkerSettings& marker = settings_.marker;
  const float lift = residents_.definitionOf(entity)->height + marker.gap;
  bus_.retain(Sprite{.entity = entity,
                     .tag = markerTag,
                     .image = marker.image,
                     .animation = marker.animation,
                     .fps = marker.fps,
                     .lift = lift,
                     .luminous = true,
                     .layer = Layer::AIR});
  bus_.retain(Light{.entity = entity,
                    .tag = markerTag,
                    .y = lift,
                    .radius = marker.lightRadius,
                    .color = marker.light});
  bus_.publish(NpcIndicatorShown{entity});
}

} // namespace kata::npcs
