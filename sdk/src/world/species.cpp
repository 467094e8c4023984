#include <kata/species.hpp>

#include <kata/definitions.hpp>
#include <kata/detail/listed.hpp>
#include <kata/events/flourishes.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>

namespace kata {
template const KataType& typeOf<CreatureSettings>();
template const KataType& typeOf<BehaviourMemory>();
template const KataType& typeOf<detail::Creature>();
template const KataType& typeOf<detail::Habits>();
} // namespace kata

namespace kata::detail {
namespace {

Name nameOfPhase(Name creature, int phase) {
  return fmt::format("{}.phase{}", creature, phase);
}

int phasesEntered(const CreatureSettings& settings, const Creature& creature) {
  return std::min(creature.phase, static_cast<int>(settings.phases.size()));
}

const Behaviours& listOf(const CreatureSettings& settings, const Creature& creature) {
  for (int i = phasesEntered(settings, creature); i-- > 0;)
    if (!settings.phases[i].behaviours.empty()) return settings.phases[i].compiled;
  return settings.compiled;
}

std::vector<Name> namesOf(const Behaviours& list) {
  std::vector<Name> names;
  names.reserve(list.size());
  for (const auto& behaviour : list) names.push_back(behaviour->name());
  return names;
}

void wakeAll(Actor& actor, const Creature& creature, Habits& habits) {
  const Behaviours& list = listOf(actor.common(), creature);
  habits.listed = namesOf(list);
  habits.memories.assign(list.size(), {});
  for (std::size_t i = 0; i < list.size(); ++i) list[i]->wake(actor, habits.memories[i]);
}

void checkArt(Images& images, const CreatureSettings& settings, Node written) {
  const std::string image = settings.image.str();
  const Node where = written.at("image");
  if (!images.check(where, image)) return;
  for (const char* animation : {"idle", "move", "death"}) images.check(where, image, animation);
  if (!settings.behaviours.empty() && settings.staggerTime > 0)
    images.check(where, image, "stunned");
  if (!settings.behaviours.empty() && settings.riseTime > 0) images.check(where, image, "rise");
  for (const auto& [animation, sound] : settings.animationSounds)
    if (written["animationSounds"][animation.text()])
      images.check(written["animationSounds"][animation.text()], image, animation.text());
  for (const CreaturePhase& phase : settings.phases)
    if (phase.pause > 0) images.check(phase.source.at("animation"), image, phase.animation.text());
}

void warnOfHerosMoments(const Traits& traits, Problems& problems) {
  for (const Trigger& trigger : traits.triggers)
    for (const char* moment : {"attack", "dash"})
      if (trigger.on.text() == moment || trigger.on[moment].raw())
        problems.warning(trigger.on, fmt::format("only the hero has the moment '{}'", moment),
                         "write `on: hit` for a blow that lands");
}

void chooseSide(CreatureSettings& settings, Node written) {
  constexpr Color friendly{120, 200, 255}; // red marks are for what the player should avoid
  if (!settings.hostile && settings.warningColor == CreatureSettings{}.warningColor)
    settings.warningColor = friendly;
  if (written["faction"] || written["hunts"]) settings.changedSides = false;
  const bool usual = settings.faction == "monster" && settings.hunts == "human";
  if (settings.hostile ? !settings.changedSides : !usual) return;
  std::swap(settings.faction, settings.hunts);
  settings.changedSides = !settings.hostile;
}

} // namespace

void Population::hear(Bus& bus) {
  bus.on<SpawnEntity>([this](const SpawnEntity& e) { spawn(e); });
  bus.on<Think>([this](const Think&) { thinkAll(); });
  bus.on<DamageTaken>([this](const DamageTaken& e) { hurt(e); });
  bus.on<EntityDied>([this](const EntityDied& e) { die(e.entity); });
  bus.on<EntityRemoved>([this](const EntityRemoved& e) { forget(e.entity); });
  bus.on<GameStarted>([this](const GameStarted&) { removeFollowers(); });
}

Life::Life(Context& context, Senses& shared, Name kind)
    : game(context), senses(shared), traits(ActiveTraits::of(context)), kind_(kind) {
  game.bus.publishes<EntityKind, Body, Velocity, Fighter, RoomHold, Sprite, Shape, Light,
                     DealDamage, LaunchProjectile, SpawnEntity, RemoveEntity, PlaySound>();
  game.bus.publishes<HitArea, Heal, SetHealth, MoveEntity, Invulnerable, Unseen, PlayAnimation,
                     BossBar, PhaseStarted, Follower, ApplyEffect>();
  game.bus.reads<PluginInfo, UpdateMaxHealth>();
  game.onCheck([this] {
    if (!providerOf(game.bus, "kinds", kind_.text()))
      game.problems.error(game.settingsNode().at(kind_.text()),
                          fmt::format("no manifest lists the kind '{}'", kind_),
                          fmt::format("add `provides: {{kinds: [{}]}}` to plugin.yaml", kind_));
  });
}

void Life::prepare(CreatureSettings& settings, Node written, Name name) {
  Images& images = game.shared<Images>();
  chooseSide(settings, written);
  if (const Node faction = written["faction"]) define(game, "factions", faction.text(), faction);
  game.problems.mention("factions", written["hunts"], KATA_WARNING);
  warnOfHerosMoments(settings, game.problems);
  if (settings.image) checkArt(images, settings, written);
  settings.compiled = compile(settings.behaviours, settings, game, images);
  float above = 2;
  for (int number = 1; CreaturePhase & phase : settings.phases) {
    if (phase.below >= std::exchange(above, phase.below))
      game.problems.error(phase.source.at("below"), "this phase is not below the one before it",
                          "list the phases from the most health to the least");
    warnOfHerosMoments(phase, game.problems);
    phase.compiled = compile(phase.behaviours, settings, game, images);
    traits.define(nameOfPhase(name, number++), phase);
  }
}

// A follower outlasts the room. One that was summoned goes with the player, who will summon anew.
bool Life::adopt(const SpawnEntity& spawn, const CreatureSettings& settings) {
  Bus& bus = game.bus;
  Entity parent = bus.parentOf(spawn.entity);
  if (settings.follows.value_or(!settings.hostile))
    parent = spawn.source ? senses.player() : Entity{};
  else if (!parent)
    parent = senses.room();
  if (!isFinite(xy(spawn)) || !bus.adopt(spawn.entity, parent)) return false;
  bus.retain(EntityKind{spawn.entity, spawn.kind, spawn.kind == kind_ ? Name() : kind_});
  return true;
}

void Life::begin(Actor& actor, Creature& creature, Habits& habits) {
  Bus& bus = game.bus;
  const Entity entity = actor.entity;
  const CreatureSettings& settings = actor.common();
  if (settings.holdsRoom.value_or(settings.hostile)) bus.retain(RoomHold{entity});
  bus.retain(Fighter{entity, settings.faction, settings.health, settings.radius});
  actor.retainBody();
  for (const Effect status : settings.statuses)
    bus.publish(ApplyEffect{.target = entity, .effect = status, .source = entity});
  if (settings.glow.a > 0)
    bus.retain(Light{.entity = entity, .radius = 2.5F, .color = settings.glow, .flicker = 0.2F});
  if (settings.follows.value_or(!settings.hostile)) {
    habits.room = senses.room() ? senses.room() : entity;
    bus.retain(Follower{entity});
  }
  if (habits.summoned && settings.riseTime > 0) {
    creature.helpless.start(0, settings.riseTime);
    actor.play("rise", settings.riseTime);
  }
  wakeAll(actor, creature, habits);
}

void Life::wear(Entity entity, const CreatureSettings& settings, Creature& creature,
                Habits& habits) {
  const Name name = AnyVariants::nameOf(habits.variety);
  traits.grant(entity, name);
  for (int phase = 1; phase <= creature.phase; ++phase)
    traits.grant(entity, nameOfPhase(name, phase), phase <= std::ssize(settings.phases) ? 1 : 0);
  creature.retainedPose.reset();
  if (!creature.dead) showBar(entity, settings, creature, habits);

  // A reload may have changed the list, and one behaviour cannot go on from another's memory.
  const Behaviours& list = listOf(settings, creature);
  const std::vector<Name> names = namesOf(list);
  if (names == habits.listed) return;
  if (habits.running >= 0) {
    Actor actor(game, senses, settings, entity, creature);
    abandon(habits.listed.at(habits.running), actor);
    actor.taskStopped();
  }
  habits.running = -1;
  habits.listed = names;
  habits.memories.assign(list.size(), {});
}

void Life::showBar(Entity entity, const CreatureSettings& settings, const Creature& creature,
                   const Habits& habits) {
  if (!settings.bossBar && settings.bossTitle.empty()) return;
  const std::string name = settings.name.empty() ? habits.variety.kind.str() : settings.name;
  BossBar bar{.entity = entity, .title = name, .enraged = creature.phase > 0};
  if (!settings.bossTitle.empty()) {
    bar.group = senses.room();
    bar.title = settings.bossTitle;
    bar.label = name;
  }
  game.bus.retain(bar);
}

bool Life::advance(Entity entity, Creature& creature, Habits& habits) {
  if (habits.room && !creature.dead) followPlayer(entity, habits);
  if (!creature.dead && senses.suffers(entity, Effect::FREEZE)) return false;
  ++creature.age;
  if (creature.dead && creature.helpless.done(creature.age)) game.bus.remove(entity);
  return !creature.dead;
}

void Life::followPlayer(Entity entity, Habits& habits) {
  const Entity room = senses.room();
  const auto player = senses.position(senses.player());
  if (!room || !player || std::exchange(habits.room, room) == room) return;
  const Vec2 spot = senses.nearestReachable(*player + fromAngle(game.random.range(0, 360)));
  game.bus.publish(MoveEntity{entity, spot.x, spot.y});
}

bool Life::findTarget(Actor& actor) {
  const CreatureSettings& settings = actor.common();
  const auto target = senses.nearestTarget(actor.position, settings.hunts);
  if (target) actor.target = *target;
  return target || !settings.needsTarget.value_or(settings.hostile);
}

bool Life::isPhaseDue(const Actor& actor, const Creature& creature) const {
  const std::vector<CreaturePhase>& phases = actor.common().phases;
  const auto* health = game.bus.get<UpdateHealth>(actor.entity);
  const auto* most = game.bus.get<UpdateMaxHealth>(actor.entity);
  return creature.phase < std::ssize(phases) && health && most &&
         health->health <= phases[creature.phase].below * most->maxHealth;
}

void Life::enterPhase(Actor& actor, Creature& creature, Habits& habits) {
  const CreaturePhase& phase = actor.common().phases[creature.phase++];
  traits.grant(actor.entity, nameOfPhase(AnyVariants::nameOf(habits.variety), creature.phase));
  if (!phase.behaviours.empty()) wakeAll(actor, creature, habits);
  if (phase.pause > 0) {
    creature.helpless.start(actor.now, phase.pause);
    actor.play(phase.animation, phase.pause);
  }
  showBar(actor.entity, actor.common(), creature, habits);
  game.bus.publish(PhaseStarted{actor.entity, creature.phase});
}

int Life::choose(const Actor& actor, const Creature& creature, const Habits& habits) {
  const Behaviours& list = listOf(actor.common(), creature);
  const auto wants = [&](int i) {
    return list[i]->wants(actor, habits.memories[i], i == habits.running);
  };
  if (creature.task && actor.windingUp()) return -1;
  if (habits.running >= 0 && list[habits.running]->finishes() && wants(habits.running))
    return habits.running;
  for (int i = 0; i < std::ssize(list); ++i)
    if (wants(i)) return i;
  return -1;
}

void Life::run(int behaviour, Actor& actor, const Creature& creature, Habits& habits) {
  if (behaviour != habits.running) stop(actor, creature, habits);
  if (behaviour < 0) return;
  const AnyBehaviour& chosen = *listOf(actor.common(), creature)[behaviour];
  BehaviourMemory& memory = habits.memories[behaviour];
  if (std::exchange(habits.running, behaviour) != behaviour) chosen.start(actor, memory);
  if (chosen.run(actor, memory) == Outcome::DONE) stop(actor, creature, habits);
}

void Life::stop(Actor& actor, const Creature& creature, Habits& habits) {
  const int running = std::exchange(habits.running, -1);
  if (running < 0) return;
  listOf(actor.common(), creature)[running]->stop(actor, habits.memories[running]);
  actor.taskStopped();
}

bool Life::staggers(const Actor& actor) {
  return actor.common().staggerTime > 0 && actor.windingUp();
}

void Life::stagger(Actor& actor, Creature& creature) {
  creature.helpless.start(actor.now, actor.common().staggerTime);
  actor.play("stunned", actor.common().staggerTime);
  actor.present();
}

void Life::die(Actor& actor, Creature& creature, Habits& habits) {
  const Behaviours& list = listOf(actor.common(), creature);
  for (std::size_t i = 0; i < list.size(); ++i) list[i]->die(actor, habits.memories[i]);
  creature.dead = true;
  creature.helpless.start(actor.now, actor.common().deathTime);
  actor.play("death", actor.common().deathTime);
  actor.present();
  Bus& bus = game.bus;
  bus.withdraw<RoomHold>(actor.entity);
  bus.withdraw<Body>(actor.entity);
  bus.withdraw<Light>(actor.entity);
  bus.withdraw<BossBar>(actor.entity);
  bus.withdraw<Follower>(actor.entity);
}

} // namespace kata::detail
