#pragma once

#include <kata/actor.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/spawning.hpp>
#include <kata/tasks.hpp>

namespace kata {

/// What a creature's tasks are given: the actor, with its kind's settings and its own memory.
template <class Remembered, class Settings>
struct Turn : Actor {
  Remembered& memory;
  const Settings& settings;
};

namespace detail {

template <class Remembered>
struct Member {
  Creature creature;
  Remembered memory;

  BOOST_DESCRIBE_CLASS(Member, (), (creature, memory), (), ())
};

/// The part of a species that is the same for every kind.
class Life {
public:
  Life(Context& context, Senses& shared, Name kind, const CreatureSettings& settings);

  bool claims(const SpawnEntity& spawn);
  void begin(const SpawnEntity& spawn, Creature& creature);
  /// Ages it a tick. False if it is frozen or dead.
  bool advance(Entity entity, Creature& creature);
  bool findTarget(Actor& actor);
  bool staggers(const DamageTaken& blow, const Creature& creature) const;
  void stagger(Actor& actor, Creature& creature) const;
  void die(Actor& actor, Creature& creature);

  Context& game;
  Senses& senses;

private:
  Name kind_;
  const CreatureSettings& settings_;
};

} // namespace detail

/// One kind of enemy, from its spawn to its removal. It serves `spawnEntity`, gives each creature a
/// body, health, a sprite and a hold on the room, and runs its tasks every tick that it has a
/// target and is not frozen or staggered. Make it in the plugin's constructor.
///
/// `Remembered` is a described struct of what one creature remembers, and `Settings` extends
/// `CreatureSettings`. List the kind under `provides: {kinds: [...]}` in plugin.yaml.
template <class Remembered, class Settings>
class Species {
public:
  using Turn = kata::Turn<Remembered, Settings>;

  Species(Context& game, Senses& senses, Name kind, Settings settings, Tasks<Turn> tasks)
      : settings_(std::move(settings)), tasks_(std::move(tasks)),
        life_(game, senses, kind, settings_) {
    game.memory.transient(kind.text(), members_);
    game.bus.on<SpawnEntity>([this](const SpawnEntity& e) { spawn(e); });
    game.bus.on<Think>([this](const Think&) { thinkAll(); });
    game.bus.on<DamageTaken>([this](const DamageTaken& e) { hurt(e); });
    game.bus.on<EntityDied>([this](const EntityDied& e) { die(e.entity); });
    game.bus.on<EntityRemoved>([this](const EntityRemoved& e) {
      if (members_.erase(e.entity) != 0) inOrder_.clear();
    });
  }
  Species(const Species&) = delete;
  Species& operator=(const Species&) = delete;

  /// Called once for each creature as it spawns, to start its timers or read the spawn's `with`.
  std::function<void(Turn&, const SpawnEntity&)> onSpawn;
  /// Called once as each dies, while it still holds the room.
  std::function<void(Turn&)> onDeath;

private:
  using Member = detail::Member<Remembered>;

  Turn turnOf(Entity entity, Member& member) {
    return {
        {life_.game, life_.senses, settings_, entity, member.creature}, member.memory, settings_};
  }

  void spawn(const SpawnEntity& request) {
    if (members_.contains(request.entity) || !life_.claims(request)) return;
    Member& member = members_[request.entity];
    inOrder_.clear();
    life_.begin(request, member.creature);
    Turn turn = turnOf(request.entity, member);
    turn.position = xy(request);
    if (onSpawn) onSpawn(turn, request);
    turn.present();
  }

  void thinkAll() {
    if (inOrder_.empty())
      for (auto& [entity, member] : members_) inOrder_.emplace_back(entity, &member);
    for (const auto& [entity, member] : inOrder_) think(entity, *member);
  }

  void think(Entity entity, Member& member) {
    if (!life_.advance(entity, member.creature)) return;
    Turn turn = turnOf(entity, member);
    if (life_.findTarget(turn) && member.creature.helpless.done(turn.now))
      tasks_.run(member.creature.task, turn);
    else
      tasks_.stop(member.creature.task, turn);
    turn.present();
  }

  void hurt(const DamageTaken& blow) {
    const auto found = members_.find(blow.entity);
    if (found == members_.end() || !life_.staggers(blow, found->second.creature)) return;
    Turn turn = turnOf(blow.entity, found->second);
    tasks_.stop(found->second.creature.task, turn);
    life_.stagger(turn, found->second.creature);
  }

  void die(Entity entity) {
    const auto found = members_.find(entity);
    if (found == members_.end() || found->second.creature.dead) return;
    Turn turn = turnOf(entity, found->second);
    tasks_.stop(found->second.creature.task, turn);
    if (onDeath) onDeath(turn);
    life_.die(turn, found->second.creature);
  }

  Settings settings_;
  Tasks<Turn> tasks_;
  detail::Life life_;
  std::map<Entity, Member> members_;
  std::vector<std::pair<Entity, Member*>> inOrder_; // quicker to walk; empty when out of date
};

} // namespace kata
