#include <kata/species.hpp>

#include <kata/atlas.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>

namespace kata::detail {
namespace {

void check(Context& game, Name kind, const CreatureSettings& settings) {
  const Node written = game.settingsNode().at(kind.text());
  if (!providerOf(game.bus, "kinds", kind.text()))
    game.problems.error(written, fmt::format("no manifest lists the kind '{}'", kind),
                        fmt::format("add `provides: {{kinds: [{}]}}` to plugin.yaml", kind));
  if (!settings.image) return;
  Images images(game);
  for (const char* animation : {"idle", "move", "death"})
    images.check(written.at("image"), settings.image.str(), animation);
  for (const auto& [animation, sound] : settings.animationSounds)
    images.check(written.at("animationSounds").at(animation.text()), settings.image.str(),
                 animation.text());
}

} // namespace

Life::Life(Context& context, Senses& shared, Name kind, const CreatureSettings& settings)
    : game(context), senses(shared), kind_(kind), settings_(settings) {
  game.bus.publishes<EntityKind, Body, Velocity, Fighter, RoomHold, Sprite, Shape, Light,
                     DealDamage, LaunchProjectile, SpawnEntity, RemoveEntity, PlaySound>();
  game.bus.reads<PluginInfo>();
  game.onCheck([this] { check(game, kind_, settings_); });
}

bool Life::claims(const SpawnEntity& spawn) {
  if (spawn.kind != kind_ || !isFinite(xy(spawn))) return false;
  const Entity parent = game.bus.parentOf(spawn.entity);
  return game.bus.adopt(spawn.entity, parent ? parent : senses.room());
}

void Life::begin(const SpawnEntity& spawn, Creature& creature) {
  Bus& bus = game.bus;
  const Entity entity = spawn.entity;
  bus.retain(EntityKind{entity, kind_});
  bus.retain(RoomHold{entity});
  bus.retain(Fighter{entity, settings_.faction, settings_.health, settings_.radius});
  bus.retain(Body{.entity = entity,
                  .x = spawn.x,
                  .y = spawn.y,
                  .radius = settings_.radius,
                  .mass = settings_.mass,
                  .fixed = settings_.speed == 0,
                  .layer = "enemy"});
  if (settings_.glow.a > 0)
    bus.retain(Light{.entity = entity, .radius = 2.5F, .color = settings_.glow, .flicker = 0.2F});
  if (spawn.source && settings_.riseTime > 0) {
    creature.helpless.start(0, settings_.riseTime);
    Actor(game, senses, settings_, entity, creature).play("rise", settings_.riseTime);
  }
}

bool Life::advance(Entity entity, Creature& creature) {
  if (!creature.dead && senses.suffers(entity, Effect::FREEZE)) return false;
  ++creature.age;
  if (creature.dead && creature.helpless.done(creature.age)) game.bus.remove(entity);
  return !creature.dead;
}

bool Life::findTarget(Actor& actor) {
  const auto target = senses.nearestTarget(actor.position, settings_.hunts);
  if (target) actor.target = *target;
  return target.has_value();
}

bool Life::staggers(const DamageTaken& blow, const Creature& creature) const {
  return blow.interrupts && settings_.staggerTime > 0 && creature.windup.running(creature.age);
}

void Life::stagger(Actor& actor, Creature& creature) const {
  creature.helpless.start(actor.now, settings_.staggerTime);
  actor.play("stunned", settings_.staggerTime);
  actor.present();
}

void Life::die(Actor& actor, Creature& creature) {
  creature.dead = true;
  creature.helpless.start(actor.now, settings_.deathTime);
  actor.play("death", settings_.deathTime);
  actor.present();
  game.bus.withdraw<RoomHold>(actor.entity);
  game.bus.withdraw<Body>(actor.entity);
  game.bus.withdraw<Light>(actor.entity);
}

} // namespace kata::detail
