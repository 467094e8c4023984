#include <kata/traits.hpp>

#include "trigger_waits.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/spawning.hpp>
#include <kata/events/waits.hpp>
#include <kata/format.hpp>

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <limits>
#include <set>

namespace kata {
namespace {

using namespace detail;

struct Defined {
  Name name;
  Traits traits;
  std::vector<Name> tags; ///< of its modifiers, and then of its immunities
  std::vector<CompiledTrigger> triggers;
  bool listens = false; ///< to an event that is no moment
};

/// One definition on one bearer.
struct Grant {
  int count = 0;
  std::vector<Name> tags;     ///< of what is retained for it
  std::vector<Ticks> readyAt; ///< by trigger
  std::vector<Entity> minted; ///< by its triggers
};
KATA_STRUCT(Grant, (count, tags, readyAt, minted));

constexpr Ticks never = std::numeric_limits<Ticks>::max();

void checkModifier(const WrittenModifier& it, Problems& problems) {
  const Node written = it.source;
  if (!written["stat"]) return;
  if (!written["factor"] && !written["add"] && !written["blocks"])
    problems.error(written, "this modifier changes nothing",
                   "add `factor`, `add` or `blocks`, as in factor: 1.5");
  if (it.stat != Stat::DAMAGE_DEALT && it.stat != Stat::DAMAGE_TAKEN)
    for (const char* key : {"chance", "blocks", "charges"})
      if (written[key])
        problems.error(
            written[key], fmt::format("'{}' is only for damage_dealt and damage_taken", key),
            it.stat == Stat::CRITICAL_CHANCE ? "write the chance as `add`, as in add: 0.2"
                                             : "remove it, or let a trigger apply a status");
  if (it.stat == Stat::CRITICAL_CHANCE && it.add > 1)
    problems.warning(written["add"], "a chance is from 0 to 1", "write 0.25 for 25%");
  constexpr std::array ofNoBlow{Stat::MOVE_SPEED,    Stat::MAX_HEALTH,   Stat::DASH_COUNT,
                                Stat::DASH_COOLDOWN, Stat::PICKUP_RANGE, Stat::PRICES};
  for (const char* key : {"damageType", "via", "weapon"})
    if (written[key] && std::ranges::count(ofNoBlow, it.stat) != 0)
      problems.error(
          written[key],
          fmt::format("'{}' picks blows, and {} belongs to none", key, enumName(it.stat)),
          "remove it, or let a trigger apply a status");
}

Modifier modifierOf(const WrittenModifier& it, Entity bearer, Name tag, int count) {
  const double factor = std::pow(double{it.factor}, count);
  return {.entity = bearer,
          .tag = tag,
          .stat = it.stat,
          .factor = static_cast<float>(std::min(factor, 1e9)),
          .group = it.group,
          .add = it.add * static_cast<float>(count),
          .chance = it.chance,
          .blocks = it.blocks,
          .charges = static_cast<int>(std::min(1e9, 1.0 * it.charges * count)),
          .damageType = it.damageType,
          .via = it.via,
          .weapon = it.weapon};
}

} // namespace

template const KataType& typeOf<Traits>();

void Traits::inherit(const Traits& base) {
  Traits kept = base;
  std::erase_if(kept.modifiers, [&](const WrittenModifier& old) {
    return std::ranges::any_of(modifiers, [&](const WrittenModifier& it) {
      return it.stat == old.stat && it.damageType == old.damageType && it.via == old.via &&
             it.weapon == old.weapon;
    });
  });
  std::erase_if(kept.triggers, [&](const Trigger& old) {
    return old.id && std::ranges::count(triggers, old.id, &Trigger::id) != 0;
  });
  modifiers.insert(modifiers.begin(), kept.modifiers.begin(), kept.modifiers.end());
  triggers.insert(triggers.begin(), kept.triggers.begin(), kept.triggers.end());
  immune.insert(immune.begin(), kept.immune.begin(), kept.immune.end());
}

struct ActiveTraits::State {
  explicit State(Context& context) : game(context), bus(context.bus), triggers(context) {}

  Defined* find(Name name) const {
    const auto found = byId.find(name.id());
    return found == byId.end() ? nullptr : found->second;
  }

  void compile(Defined& it) {
    it.triggers.clear();
    for (const Trigger& written : it.traits.triggers) {
      const std::string key = fmt::format(
          "{}/{}", it.name, written.id ? written.id.str() : std::to_string(it.triggers.size() + 1));
      const CompiledTrigger& trigger = it.triggers.emplace_back(triggers.compile(written, key));
      polls = polls || !written.on;
      for (const TriggerForm& form : trigger.forms) {
        it.listens = it.listens || (form.event && !form.self);
        if (form.event && heard.emplace(form.event->type, form.self).second)
          bus.onDescribed(*form.event, [this, type = form.event->type, self = form.self](
                                           const void* event) { hear(*type, self, event); });
      }
    }
    listeners.reset();
  }

  std::vector<Entity> findListeners() const {
    const auto listens = [this](const auto& borne) {
      const Defined* it = find(borne.first);
      return it && it->listens;
    };
    std::vector<Entity> found;
    for (const auto& [bearer, borne] : grants)
      if (std::ranges::any_of(borne, listens)) found.push_back(bearer);
    return found;
  }

  /// A moment concerns one bearer, and any other event all of them.
  void hear(const KataType& type, const KataField* self, const void* event) {
    if (!self) {
      if (!listeners) listeners = findListeners();
      for (const Entity bearer : *listeners)
        if (const auto found = grants.find(bearer); found != grants.end())
          offer(bearer, found->second, type, nullptr, event);
    } else if (const auto found = grants.find(as<Entity>(fieldIn(event, *self)));
               found != grants.end() && found->first) {
      offer(found->first, found->second, type, self, event);
    }
  }

  void offer(Entity bearer, std::map<Name, Grant>& borne, const KataType& type,
             const KataField* self, const void* event) {
    for (auto& [name, grant] : borne) {
      eachReady(name, grant, [&](CompiledTrigger& it, Ticks& readyAt) {
        for (const TriggerForm& form : it.forms) {
          if (!form.event || form.event->type != &type || form.self != self) continue;
          if ((!self && isDead(bearer)) || !triggers.isFor(it, form, event, bearer, now)) return;
          const Entity other = form.other ? as<Entity>(fieldIn(event, *form.other)) : Entity{};
          if (triggers.fire(it, form, {bearer, other, grant.count, event, &grant.minted}, false))
            readyAt = now + toTicks(it.written.cooldown);
        }
      });
    }
  }

  /// Of those that wait for their `when` only one fires in a tick, so that a cutscene which it
  /// starts is over before the next is tried.
  void poll(Entity bearer, Name name, Grant& grant, bool mayWait) {
    bool waited = false;
    eachReady(name, grant, [&](CompiledTrigger& it, Ticks& readyAt) {
      const Trigger& written = it.written;
      if (written.on || (written.every == 0 && waited) || isDead(bearer)) return;
      const bool once = written.every == 0;
      const bool fired = triggers.fire(
          it, it.forms[0], {bearer, {}, grant.count, nullptr, &grant.minted}, once && mayWait);
      waited = waited || (once && fired);
      if (!once)
        readyAt = now + toTicks(std::max(written.every, fired ? written.cooldown : 0));
      else if (fired)
        readyAt = written.cooldown > 0 ? now + toTicks(written.cooldown) : never;
    });
  }

  template <class Visit>
  void eachReady(Name name, Grant& grant, const Visit& visit) {
    Defined* const found = find(name);
    if (!found) return;
    std::vector<CompiledTrigger>& all = found->triggers;
    for (std::size_t i = 0; i < std::min(all.size(), grant.readyAt.size()); ++i)
      if (all[i].sound && now >= grant.readyAt[i]) visit(all[i], grant.readyAt[i]);
  }

  /// Each trigger is told of once, however many bear it.
  void explainWaits() {
    std::set<Name> told;
    for (const auto& [bearer, borne] : grants) {
      for (const auto& [name, grant] : borne) {
        if (!defined.contains(name) || !told.insert(name).second) continue;
        const std::vector<CompiledTrigger>& all = defined.at(name).triggers;
        for (std::size_t i = 0; i < std::min(all.size(), grant.readyAt.size()); ++i)
          if (grant.readyAt[i] != never || all[i].outcome == CompiledTrigger::Outcome::CHANCE)
            explainWait(bus, all[i], name, grant.readyAt[i] - now);
      }
    }
  }

  bool isDead(Entity bearer) const {
    const auto* health = bus.get<UpdateHealth>(bearer);
    return health && health->health <= 0;
  }

  void withdraw(Entity bearer, Name tag) {
    bus.withdraw<Modifier>(bearer, tag);
    bus.withdraw<Immunity>(bearer, tag);
  }

  void apply(Entity bearer, const Defined& it, Grant& grant) {
    for (const Name tag : grant.tags)
      if (!List<Name>(it.tags).contains(tag)) withdraw(bearer, tag);
    grant.tags = it.tags;
    const Name* tag = it.tags.data();
    for (const WrittenModifier& written : it.traits.modifiers)
      bus.retain(modifierOf(written, bearer, *tag++, grant.count));
    for (const Effect effect : it.traits.immune) bus.retain(Immunity{bearer, *tag++, effect});
    grant.readyAt.resize(std::min(grant.readyAt.size(), it.triggers.size()));
    while (grant.readyAt.size() < it.triggers.size())
      grant.readyAt.push_back(now + toTicks(it.triggers[grant.readyAt.size()].written.every));
  }

  /// Definitions may have changed under their bearers, or events have become known.
  void refresh() {
    for (auto& [name, it] : defined)
      if (!std::ranges::all_of(it.triggers, &CompiledTrigger::complete)) compile(it);
    for (auto& [bearer, borne] : grants)
      for (auto& [name, grant] : borne)
        if (const Defined* found = find(name)) apply(bearer, *found, grant);
  }

  Context& game;
  Bus& bus;
  Triggers triggers;
  std::map<Name, Defined> defined;
  boost::unordered_flat_map<KataName, Defined*> byId; ///< the same, without comparing any text
  std::set<std::pair<const KataType*, const KataField*>> heard;
  bool polls = false; ///< some trigger has no `on`

  std::map<Entity, std::map<Name, Grant>> grants;
  /// Bearers of what `listens`, or that were. It is made again when there may be another.
  std::optional<std::vector<Entity>> listeners;
  Ticks now = 0;
  Ticks polledAt = 0;
};

ActiveTraits::ActiveTraits(Context& game) : state_(std::make_unique<State>(game)) {
  State& state = *state_;
  game.memory.transient("$traits", state.grants);
  game.memory.transient("$traitsNow", state.now);
  game.bus.publishes<Modifier, Immunity, RemoveEntity, WaitExplained>();
  game.bus.reads<Follower>();
  game.bus.onFirst<Think>([&state](const Think& e) { state.now = e.now; });
  game.bus.on<EntityRemoved>([&state](const EntityRemoved& e) { state.grants.erase(e.entity); });
  game.bus.on<ExplainWaits>([&state](const ExplainWaits&) { state.explainWaits(); });
  game.bus.on<PluginReloaded>([&state](const PluginReloaded&) { state.refresh(); });
}

ActiveTraits::~ActiveTraits() = default;

void ActiveTraits::define(Name name, const Traits& traits) {
  Defined& it = state_->defined[name] = {name, traits};
  state_->byId[name.id()] = &it;
  for (const WrittenModifier& modifier : traits.modifiers) {
    checkModifier(modifier, state_->game.problems);
    const std::size_t nth = it.tags.size() + 1;
    it.tags.emplace_back(nth == 1 ? name.str() : fmt::format("{}.{}", name, nth));
  }
  for (const Effect effect : traits.immune)
    it.tags.emplace_back(fmt::format("{}.immune.{}", name, enumName(effect)));
  state_->compile(it);
}

void ActiveTraits::forget(Name name) {
  state_->byId.erase(name.id());
  state_->defined.erase(name);
}

void ActiveTraits::grant(Entity bearer, Name name, int count) {
  State& state = *state_;
  if (const Defined* defined = state.find(name);
      count > 0 && defined && defined->traits.hasTraits()) {
    Grant& grant = state.grants[bearer][name];
    if (defined->listens && grant.count == 0) state.listeners.reset();
    if (std::exchange(grant.count, count) != count) state.apply(bearer, *defined, grant);
    return;
  }
  const auto borne = state.grants.find(bearer);
  if (borne == state.grants.end()) return;
  if (const auto gone = borne->second.extract(name)) {
    for (const Name tag : gone.mapped().tags) state.withdraw(bearer, tag);
    for (const Entity entity : gone.mapped().minted)
      if (!ofRooms && state.bus.get<Follower>(entity)) state.bus.remove(entity);
  }
  if (borne->second.empty()) state.grants.erase(borne);
}

void ActiveTraits::renew(Entity bearer, Name name) {
  State& state = *state_;
  const auto borne = state.grants.find(bearer);
  if (borne == state.grants.end() || !borne->second.contains(name)) return;
  const std::vector<Name> charged = chargedTags(name);
  for (const Name tag : charged) state.bus.withdraw<Modifier>(bearer, tag);
  if (!charged.empty()) state.apply(bearer, state.defined.at(name), borne->second.at(name));
}

std::vector<Name> ActiveTraits::borneBy(Entity bearer) const {
  std::vector<Name> names;
  if (const auto borne = state_->grants.find(bearer); borne != state_->grants.end())
    for (const auto& [name, grant] : borne->second) names.push_back(name);
  return names;
}

std::vector<Name> ActiveTraits::chargedTags(Name name) const {
  std::vector<Name> tags;
  if (const Defined* found = state_->find(name))
    for (std::size_t i = 0; i < found->traits.modifiers.size(); ++i)
      if (found->traits.modifiers[i].charges > 0) tags.push_back(found->tags[i]);
  return tags;
}

void ActiveTraits::poll() {
  State& state = *state_;
  if (!state.polls || std::exchange(state.polledAt, state.now) == state.now) return;
  for (auto& [bearer, borne] : state.grants)
    for (auto& [name, grant] : borne) state.poll(bearer, name, grant, ofRooms);
}

} // namespace kata
