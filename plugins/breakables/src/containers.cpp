#include "containers.hpp"

#include <breakables/events.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/spawns.hpp>

namespace kata::breakables {
namespace {

constexpr float sparkLift = 0.3F;

} // namespace

Containers::Containers(Context& game, const Settings& settings)
    : game_(game), bus_(game.bus), settings_(settings), senses_(game.bus) {
  bus_.publishes<EntityKind, Position, Body, Strikable, Offer, DropLoot, UrnSmashed, ChestOpened,
                 Checkpoint, RemoveEntity>();
  bus_.publishes<Sprite, Light, EmitParticles, PlaySound, ShowStatus>();
  bus_.reads<RoomHold>();
  game.memory.transient("containers", containers_);
  game.memory.saved(plunder_);
}

void Containers::spawn(const SpawnEntity& request) {
  const KindSettings* kind = settings_.of(request.kind);
  if (!kind || containers_.contains(request.entity) || !adoptSpawn(bus_, senses_, request)) return;
  const Name loot = game_.content.read<Placement>(request.with).value_or(Placement{}).loot;
  const auto* room = bus_.all<CurrentRoom>().first();
  Container& container = containers_[request.entity] = {
      .kind = request.kind,
      .at = xy(request),
      .loot = loot ? loot : kind->loot,
      .place = fmt::format("{}/{}@{},{}", room ? room->roomId : Name(), request.kind, request.x,
                           request.y)};
  container.spent = std::ranges::binary_search(plunder_.spent, container.place);
  show(request.entity, container);
}

void Containers::smash(Entity entity) {
  const auto found = containers_.find(entity);
  if (found == containers_.end() || found->second.spent || !bus_.exists(entity)) return;
  spill(entity, found->second);
  bus_.publish(UrnSmashed{entity});
}

void Containers::resolve() {
  for (auto& [entity, container] : containers_) {
    if (container.breaking == 0) continue;
    if (--container.breaking == 0) show(entity, container);
  }
}

bool Containers::guarded() const {
  return !bus_.all<RoomHold>().empty();
}

void Containers::open(Entity entity) {
  const auto found = containers_.find(entity);
  if (found == containers_.end() || found->second.isUrn() || found->second.spent) return;
  if (guarded()) {
    bus_.publish(ShowStatus{settings_.guarded});
    if (settings_.guardedSound) bus_.publish(PlaySound{settings_.guardedSound, entity});
    return;
  }
  spill(entity, found->second);
  bus_.publish(ChestOpened{entity});
  bus_.publish(Checkpoint{});
}

/// The loot is asked for in the tick that marks the container, so a save holds both or neither.
/// With nobody to drop it, the container is full again at the next visit.
void Containers::spill(Entity entity, Container& container) {
  const KindSettings& kind = *settings_.of(container.kind);
  container.spent = true;
  container.breaking = toTicks(kind.seconds);
  const bool had = !container.loot || bus_.listens<DropLoot>();
  if (had && !std::ranges::binary_search(plunder_.spent, container.place))
    plunder_.spent.insert(std::ranges::upper_bound(plunder_.spent, container.place),
                          container.place);
  if (container.loot) bus_.publish(DropLoot{container.loot, container.at.x, container.at.y});
  if (kind.sound) bus_.publish(PlaySound{kind.sound, entity});
  bus_.publish(
      EmitParticles{container.at.x, container.at.y + sparkLift, kind.sparkColor, kind.sparks});
  bus_.withdraw<Offer>(entity);
  show(entity, container);
}

void Containers::show(Entity entity, const Container& container) {
  const KindSettings& kind = *settings_.of(container.kind);
  const bool breaking = container.breaking > 0;
  const bool standing = !container.spent || !container.isUrn();
  const Name used = breaking ? kind.breaking : kind.spent;
  bus_.retain(Sprite{.entity = entity,
                     .image = settings_.image,
                     .animation = container.spent ? used : kind.whole,
                     .seconds = breaking ? kind.seconds : 0,
                     .frame = container.spent ? 0 : static_cast<int>(entity.id % 13), // not in step
                     .shadow = standing ? kind.radius : 0,
                     .layer = standing || breaking ? Layer::STANDING : Layer::FLOOR});

  if (standing) {
    bus_.retain(Body{.entity = entity,
                     .x = container.at.x,
                     .y = container.at.y,
                     .radius = kind.radius,
                     .fixed = true,
                     .layer = "prop",
                     .passesThrough = settings_.passesThrough});
  } else {
    bus_.withdraw<Body>(entity);
    bus_.retain(Position{entity, container.at.x, container.at.y});
  }

  if (container.isUrn() && !container.spent)
    bus_.retain(Strikable{entity, kind.radius, settings_.smashedBy});
  else
    bus_.withdraw<Strikable>(entity);
  if (kind.glow.a > 0 && (!container.spent || breaking))
    bus_.retain(Light{.entity = entity, .radius = kind.glowRadius, .color = kind.glow});
  else
    bus_.withdraw<Light>(entity);
}

void Containers::settle() {
  for (const auto& [entity, container] : containers_) {
    if (container.isUrn() || container.spent) continue;
    // One that will not open must not stand between the player and a door.
    const bool shut = guarded();
    bus_.retain(Offer{.entity = entity,
                      .priority = shut ? 0 : settings_.openPriority,
                      .range = settings_.openRange,
                      .prompt = shut ? settings_.guarded : settings_.of(container.kind)->prompt});
  }
}

void Containers::forgetRoom(Name roomId) {
  std::erase_if(plunder_.spent, [&](std::string_view place) { return isPlaceIn(roomId, place); });
}

void Containers::beginGame() {
  for (const auto& [entity, container] : containers_) bus_.remove(entity);
  containers_.clear();
  for (std::string& place : plunder_.spent) place = currentPlace(bus_, "kinds", place);
  std::ranges::sort(plunder_.spent);
}

} // namespace kata::breakables
