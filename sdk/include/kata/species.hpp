#pragma once

#include <kata/behaviours.hpp>
#include <kata/detail/prefetch.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/game.hpp>
#include <kata/variants.hpp>

namespace kata {

/// What a creature's tasks are given: the actor, with its kind's settings and its own memory.
template <class Remembered, class Settings>
struct Turn : Actor {
  Remembered& memory;
  const Settings& settings;
};

namespace detail {

/// What the SDK remembers of a creature's settings and of the behaviours that those list.
struct Habits {
  Variety variety;
  std::vector<Name> listed;
  std::vector<BehaviourMemory> memories;
  int running = -1;
  bool summoned = false;
  Entity room; ///< the last that a follower was in
};
KATA_STRUCT(Habits, (variety, listed, memories, running, summoned, room));

template <class Remembered, class Settings>
struct Member {
  Creature creature;
  Habits habits;
  Remembered memory;

  const Settings* settings = nullptr; // as of `edition`
  int edition = -1;

  BOOST_DESCRIBE_CLASS(Member, (), (creature, habits, memory), (), ())
};

/// What a species does with each event that it hears.
class Population {
public:
  Population() = default;
  virtual ~Population() = default;
  Population(const Population&) = delete;
  Population& operator=(const Population&) = delete;

  virtual void spawn(SpawnEntity request) = 0;
  virtual void thinkAll() = 0;
  virtual void hurt(const DamageTaken& blow) = 0;
  virtual void die(Entity entity) = 0;
  virtual void forget(Entity entity) = 0;
  virtual void removeFollowers() = 0;

protected:
  void hear(Bus& bus);
};

/// The part of a species that is the same for every kind.
class Life {
public:
  /// How many summoned creatures of one species may exist, so that none can double for ever.
  static constexpr std::ptrdiff_t mostSummoned = 500;

  Life(Context& context, Senses& shared, Name kind);

  /// Reports what is wrong with one set of settings, and compiles their behaviours.
  void prepare(CreatureSettings& settings, Node written, Name name);
  bool adopt(const SpawnEntity& spawn, const CreatureSettings& settings);
  void begin(Actor& actor, Creature& creature, Habits& habits);
  /// Its settings are new to it, or have been read again.
  void wear(Entity entity, const CreatureSettings& settings, Creature& creature, Habits& habits);

  /// Ages it a tick. False if it is frozen or dead.
  bool advance(Entity entity, Creature& creature, Habits& habits);
  /// Whether it has a target, or needs none.
  bool findTarget(Actor& actor);
  bool isPhaseDue(const Actor& actor, const Creature& creature) const;
  void enterPhase(Actor& actor, Creature& creature, Habits& habits);

  /// The listed behaviour that should run, or -1.
  static int choose(const Actor& actor, const Creature& creature, const Habits& habits);
  static void run(int behaviour, Actor& actor, const Creature& creature, Habits& habits);
  static void stop(Actor& actor, const Creature& creature, Habits& habits);

  static bool staggers(const Actor& actor);
  static void stagger(Actor& actor, Creature& creature);
  void die(Actor& actor, Creature& creature, Habits& habits);

  Context& game;
  Senses& senses;
  ActiveTraits& traits;

private:
  void followPlayer(Entity entity, Habits& habits);
  void showBar(Entity entity, const CreatureSettings& settings, const Creature& creature,
               const Habits& habits);

  Name kind_;
};

} // namespace detail

// The SDK's library holds these, which spares each kind the compiling of all that they contain.
extern template const KataType& typeOf<CreatureSettings>();
extern template const KataType& typeOf<BehaviourMemory>();
extern template const KataType& typeOf<detail::Creature>();
extern template const KataType& typeOf<detail::Habits>();

/// One kind of creature, from its spawn to its removal. It serves `spawnEntity`, gives each
/// creature a body, health, a sprite and a hold on the room, and runs its tasks every tick that it
/// has a target and is not frozen or staggered. Make it in the plugin's constructor.
///
/// `Remembered` is a described struct of what one creature remembers, and `Settings` extends
/// `CreatureSettings`. Each creature has settings of its own: the kind's, or those of a variant in
/// creatures/, with its spawn's `with` over them. List the kind under `provides: {kinds: [...]}` in
/// plugin.yaml.
template <class Remembered, class Settings>
class Species : detail::Population {
  using Described = std::conditional_t<boost::describe::has_describe_members<Settings>::value,
                                       Settings, CreatureSettings>;

public:
  using Turn = kata::Turn<Remembered, Settings>;

  Species(Context& game, Senses& senses, Name kind, Settings settings, Tasks<Turn> tasks,
          const KataType& described = typeOf<Described>())
      : tasks_(std::move(tasks)), life_(game, senses, kind),
        tasksNeedTarget_(static_cast<const CreatureSettings&>(settings).needsTarget.value_or(
            static_cast<const CreatureSettings&>(settings).hostile)),
        variants_(
            game, kind, std::move(settings),
            [this](Settings& it, Node written, Name name) {
              life_.prepare(it, written, name);
              if (onCheck) onCheck(it, written);
            },
            described) {
    variants_.readsOtherKeys = [this] { return static_cast<bool>(onSpawn); };
    game.memory.transient(kind.text(), members_);
    hear(game.bus);
  }

  /// Called once for each creature as it spawns, to start its timers or to read the spawn's `with`,
  /// which by then holds only the keys that are no settings.
  std::function<void(Turn&, const SpawnEntity&)> onSpawn;
  /// Called once as each dies, while it still holds the room.
  std::function<void(Turn&)> onDeath;
  /// Called with the kind's settings and with each variant's, to report art that they lack, and
  /// to complete them.
  std::function<void(Settings&, Node written)> onCheck;

private:
  using Member = detail::Member<Remembered, Settings>;

  const Settings& settingsOf(Entity entity, Member& member) {
    if (member.edition != variants_.edition()) [[unlikely]] {
      member.settings = &variants_.of(member.habits.variety);
      member.edition = variants_.edition();
      life_.wear(entity, *member.settings, member.creature, member.habits);
    }
    return *member.settings;
  }

  Turn turnOf(Entity entity, Member& member) {
    const Settings& settings = settingsOf(entity, member);
    return {{life_.game, life_.senses, settings, entity, member.creature}, member.memory, settings};
  }

  bool isOverrun() const {
    const auto summoned = [](const auto& it) { return it.second.habits.summoned; };
    return std::ssize(members_) >= detail::Life::mostSummoned &&
           std::count_if(members_.begin(), members_.end(), summoned) >= detail::Life::mostSummoned;
  }

  void spawn(SpawnEntity request) override {
    if (!variants_.serves(request.kind) || members_.contains(request.entity)) return;
    if (request.source && isOverrun()) return life_.game.bus.remove(request.entity);
    Variety variety = variants_.varietyOf(request);
    if (!life_.adopt(request, variants_.of(variety))) return;
    Member& member = members_[request.entity];
    member.habits = {.variety = std::move(variety), .summoned = static_cast<bool>(request.source)};
    inOrder_.clear();
    Turn turn = turnOf(request.entity, member);
    turn.position = xy(request);
    life_.begin(turn, member.creature, member.habits);
    tasks_.wake(turn);
    if (onSpawn) {
      const std::string with = variants_.otherKeys(request);
      request.with = {with};
      onSpawn(turn, request);
    }
    turn.present();
  }

  void thinkAll() override {
    if (inOrder_.empty())
      for (auto& [entity, member] : members_) inOrder_.emplace_back(entity, &member);
    for (std::size_t i = 0; i < inOrder_.size(); ++i) {
      if (i + 2 < inOrder_.size()) detail::prefetch(*inOrder_[i + 2].second);
      think(inOrder_[i].first, *inOrder_[i].second);
    }
    life_.traits.poll();
  }

  void think(Entity entity, Member& member) {
    detail::Creature& creature = member.creature;
    settingsOf(entity, member); // a reload reaches the frozen too
    if (!life_.advance(entity, creature, member.habits)) return;
    Turn turn = turnOf(entity, member);
    const bool occupied = life_.findTarget(turn);
    if (!turn.common().phases.empty() && life_.isPhaseDue(turn, creature)) {
      stop(turn, member);
      life_.enterPhase(turn, creature, member.habits);
    }
    if (occupied && creature.helpless.done(turn.now))
      act(turn, member);
    else
      stop(turn, member);
    turn.present();
  }

  void act(Turn& turn, Member& member) {
    detail::Creature& creature = member.creature;
    if (!member.habits.memories.empty()) {
      const int listed = detail::Life::choose(turn, creature, member.habits);
      if (listed >= 0) tasks_.stop(creature.task, turn);
      detail::Life::run(listed, turn, creature, member.habits);
      if (listed >= 0) return;
    }
    if (turn.target.entity || !tasksNeedTarget_)
      tasks_.run(creature.task, turn);
    else
      tasks_.stop(creature.task, turn);
  }

  void stop(Turn& turn, Member& member) {
    tasks_.stop(member.creature.task, turn);
    detail::Life::stop(turn, member.creature, member.habits);
  }

  void hurt(const DamageTaken& blow) override {
    const auto found = blow.interrupts ? members_.find(blow.entity) : members_.end();
    if (found == members_.end()) return;
    Turn turn = turnOf(blow.entity, found->second);
    if (!detail::Life::staggers(turn)) return;
    stop(turn, found->second);
    detail::Life::stagger(turn, found->second.creature);
  }

  void die(Entity entity) override {
    const auto found = members_.find(entity);
    if (found == members_.end() || found->second.creature.dead) return;
    Turn turn = turnOf(entity, found->second);
    stop(turn, found->second);
    tasks_.die(turn);
    if (onDeath) onDeath(turn);
    life_.die(turn, found->second.creature, found->second.habits);
  }

  void forget(Entity entity) override {
    if (members_.erase(entity) != 0) inOrder_.clear();
  }

  void removeFollowers() override {
    for (const auto& [entity, member] : members_)
      if (member.habits.room) life_.game.bus.remove(entity); // the rest go with their room
  }

  Tasks<Turn> tasks_;
  detail::Life life_;
  bool tasksNeedTarget_; // a variant that needs none cannot change what the kind's code expects
  Variants<Settings, Described> variants_;
  std::map<Entity, Member> members_;
  std::vector<std::pair<Entity, Member*>> inOrder_; // quicker to walk; empty when out of date
};

} // namespace kata
