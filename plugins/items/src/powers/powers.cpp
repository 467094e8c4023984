#include "powers/powers.hpp"

#include <items/events.hpp>
#include <kata/events/camera.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/words.hpp>

namespace kata::items {
namespace {

constexpr float auraLight = 2.5F;
constexpr float shakeSeconds = 0.3F;
// A wash fades, so it is renewed well before it has, and shimmers.
constexpr Ticks washInterval = 12;
constexpr float washSeconds = 0.8F;

} // namespace

Powers::Powers(PlayerItems& owner, const ScriptedEvents& scripted)
    : owner_(owner), bus_(owner.bus), traits_(ActiveTraits::of(owner.game)), scripted_(scripted) {
  bus_.publishes<ItemUsed, Heal, HitArea, Modifier, Unseen, Invulnerable, ShowStatus>();
  bus_.publishes<Sprite, Light, Attachment, Position, FlashEntity, ShakeCamera, RemoveEntity>();
  bus_.reads<Fighter>();
  owner.game.memory.transient("powers", state_);
}

void Powers::usePotion() {
  if (state_.potionDelay.running(owner_.now)) return;
  const Item* potion = owner_.satchel.potion();
  if (!potion) return refuse(owner_.settings.text.noPotion);
  if (!tryToUse(*potion)) return;
  owner_.satchel.remove(potion->id, 1);
  state_.potionDelay.start(owner_.now, owner_.settings.potionDelay);
}

void Powers::cyclePotion() {
  if (!owner_.satchel.potion()) return refuse(owner_.settings.text.noPotion);
  owner_.satchel.cyclePotion();
  state_.potionLabel.start(owner_.now, owner_.settings.labelTime);
  owner_.play(owner_.settings.sounds.move);
}

void Powers::useGift() {
  const Item* gift = owner_.satchel.gift();
  if (!gift) return refuse(owner_.settings.text.noGift);
  if (state_.giftCooldown.running(owner_.now)) return owner_.play(owner_.settings.sounds.refuse);
  if (tryToUse(*gift)) state_.giftCooldown.start(owner_.now, gift->use.cooldown);
}

std::optional<std::string> Powers::objection(const Item& item) const {
  const Use& use = item.use;
  const Wording& text = owner_.settings.text;
  const float share = owner_.healthShare();
  if (use.onlyHeals() && share >= 1) return text.unhurt;
  if (share <= use.belowHealth) return std::nullopt;
  return fill(text.tooHealthy,
              {{"name", item.name}, {"percent", fmt::format("{:.0f}", use.belowHealth * 100)}});
}

bool Powers::tryToUse(const Item& item) {
  const auto why = objection(item);
  if (why)
    refuse(*why);
  else
    apply(item);
  return !why;
}

void Powers::refuse(const std::string& why) const {
  bus_.publish(ShowStatus{why});
  owner_.play(owner_.settings.sounds.refuse);
}

void Powers::apply(const Item& item) {
  const Entity player = owner_.living();
  const auto at = owner_.senses.position(player);
  if (!player || !at) return;
  if (state_.player != player) forget();
  state_.player = player;

  const Use& use = item.use;
  bus_.publish(ItemUsed{item.id, player});
  if (use.heal > 0) bus_.publish(Heal{player, use.heal});
  if (use.blast) explode(*use.blast, *at);
  if (use.seconds > 0) begin(item);
  for (const Node event : use.publish) scripted_.publish(event);
  if (use.look.burst) flare(item, *at);
  if (use.look.shake > 0) bus_.publish(ShakeCamera{use.look.shake, shakeSeconds});
  owner_.play(use.sound);
}

void Powers::explode(const Blast& blast, Vec2 at) {
  const auto* fighter = bus_.get<Fighter>(state_.player);
  bus_.publish(HitArea{.source = state_.player,
                       .faction = fighter ? fighter->faction : Name(),
                       .x = at.x,
                       .y = at.y,
                       .radius = blast.radius,
                       .amount = blast.damage,
                       .knockback = blast.knockback,
                       .effect = blast.effect,
                       .interrupts = blast.interrupts,
                       .damageType = blast.damageType,
                       .via = "item"});
}

void Powers::begin(const Item& item) {
  const Use& use = item.use;
  const Entity player = state_.player;
  auto power = std::ranges::find(state_.active, item.id, &ActivePower::itemId);
  if (power == state_.active.end())
    power = state_.active.insert(power, {.itemId = item.id, .aura = bus_.mint(player)});
  power->timer.start(owner_.now, use.seconds);

  traits_.renew(player, useOf(item.id));
  traits_.grant(player, useOf(item.id));
  if (use.unseen) bus_.retain(Unseen{player, item.id});
  if (use.invulnerable) bus_.retain(Invulnerable{player, item.id});
  if (!use.look.aura) return;
  bus_.retain(Attachment{power->aura, player});
  bus_.retain(Light{.entity = power->aura, .radius = auraLight, .color = item.color.faded(0.5F)});
  bus_.retain(Sprite{.entity = power->aura,
                     .image = use.look.image,
                     .animation = use.look.aura,
                     .luminous = true,
                     .depth = 0.1F});
}

void Powers::end(const ActivePower& power) {
  traits_.grant(state_.player, useOf(power.itemId), 0);
  bus_.withdraw<Unseen>(state_.player, power.itemId);
  bus_.withdraw<Invulnerable>(state_.player, power.itemId);
  bus_.remove(power.aura);
}

/// A blast's stays where it went off and is as wide as its reach; any other follows the player.
void Powers::flare(const Item& item, Vec2 at) {
  const Use& use = item.use;
  Flare made{bus_.mint(owner_.senses.room())};
  made.timer.start(owner_.now, use.look.burstTime);
  state_.flares.push_back(made);
  if (use.blast)
    bus_.retain(Position{made.entity, at.x, at.y});
  else
    bus_.retain(Attachment{made.entity, state_.player});
  bus_.retain(Sprite{.entity = made.entity,
                     .image = use.look.image,
                     .animation = use.look.burst,
                     .seconds = use.look.burstTime,
                     .width = use.blast ? 2 * use.blast->radius : 0,
                     .luminous = true,
                     .layer = Layer::AIR});
  bus_.retain(Light{.entity = made.entity,
                    .radius = auraLight + (use.blast ? use.blast->radius : 0),
                    .color = item.color});
}

void Powers::fade(const Flare& flare) {
  if (flare.timer.done(owner_.now)) return bus_.remove(flare.entity);
  const auto* lit = bus_.get<Light>(flare.entity);
  if (!lit) return;
  Light light = *lit;
  light.color.a = Color{}.faded(1 - flare.timer.progress(owner_.now)).a;
  bus_.retain(light);
}

void Powers::think() {
  const Ticks now = owner_.now;
  if (state_.player && state_.player != owner_.living()) forget();
  if (state_.giftCooldown.until == now && state_.giftCooldown.from < now)
    owner_.play(owner_.settings.sounds.ready);

  for (const ActivePower& power : state_.active) {
    const Item* item = owner_.catalogue.items.find(power.itemId);
    const Color wash = item ? item->use.look.wash : transparent;
    if (power.timer.done(now))
      end(power);
    else if (wash.a > 0 && (now - power.timer.from) % washInterval == 1)
      bus_.publish(FlashEntity{state_.player, wash, washSeconds});
  }
  for (const Flare& flare : state_.flares) fade(flare);
  std::erase_if(state_.active, [now](const ActivePower& power) { return power.timer.done(now); });
  std::erase_if(state_.flares, [now](const Flare& flare) { return flare.timer.done(now); });
  traits_.poll();
}

void Powers::forget() {
  for (const ActivePower& power : state_.active) end(power);
  for (const Flare& flare : state_.flares) bus_.remove(flare.entity);
  state_ = {};
}

} // namespace kata::items
