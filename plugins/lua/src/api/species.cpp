#include "api/api.hpp"
#include "api/senses.hpp"
#include "api/settings.hpp"
#include "api/turn.hpp"
#include "values/documents.hpp"
#include "values/frozen.hpp"
#include "values/remembered.hpp"

#include <kata/detail/scalars.hpp>
#include <kata/format.hpp>

#include <fmt/ranges.h>

namespace kata::lua {
namespace {

using namespace detail;

constexpr std::string_view done = "done";

void requireKeys(Vm& vm, int table, const Path& path, const std::vector<std::string>& known) {
  lua_State* lua = vm.state();
  if (!lua_istable(lua, table))
    throw Mistake(
        fmt::format("{} must be a table, but is {}", path.shown(), describeValue(lua, table)),
        fmt::format("its keys are: {}", fmt::join(known, ", ")));
  std::set<std::string> others;
  for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1))
    others.insert(lua_type(lua, -2) == LUA_TSTRING ? std::string(textAt(lua, -2).substr(0, 60))
                                                   : describeValue(lua, -2));
  for (const std::string& key : others)
    if (std::ranges::count(known, key) == 0)
      throw Mistake(fmt::format("{} has no key '{}'", path.shown(), key), suggest(key, known));
}

/// A key of a table that the script has written. It may be nil.
const Ref& keep(Script& script, int table, const char* key, const Path& path, bool mustBeFunction) {
  if (pushField(script.vm.state(), table, key) != LUA_TNIL && mustBeFunction)
    requireFunction(script.vm, -1, {key, &path});
  const Ref& kept = script.make<Ref>(script.vm, -1);
  lua_pop(script.vm.state(), 1);
  return kept;
}

template <class T>
T field(Vm& vm, int table, const char* key, const Path& path) {
  T value{};
  pushField(vm.state(), table, key);
  readValue(vm, -1, typeOf<T>(), &value, {key, &path});
  lua_pop(vm.state(), 1);
  return value;
}

/// One of a kind's tasks: functions of the script's, or one of the SDK's behaviours.
class Task {
public:
  Task(Script& script, TurnTable& it, int table, const Path& path, std::size_t number)
      : use(field<std::optional<Name>>(script.vm, table, "use", path).value_or(Name())),
        name(field<std::optional<Name>>(script.vm, table, "name", path).value_or(use)),
        settings(keep(script, table, "settings", path, false)), vm_(script.vm), it_(it),
        number_(number), path_{name.text()},
        priority_(keep(script, table, "priority", path, false)),
        start_(keep(script, table, "start", path, true)),
        run_(keep(script, table, "run", path, true)),
        stop_(keep(script, table, "stop", path, true)) {
    if (!name || (!use && !run_))
      throw Mistake(path.shown() + " needs a `name` and a `run`",
                    R"(or name one of the game's behaviours, as in {use = "chase"})");
    if (priority_.push() != LUA_TFUNCTION)
      rank_ = field<std::optional<int>>(vm_, table, "priority", path).value_or(0);
    lua_pop(vm_.state(), 1);
  }

  Tasks<KindTurn>::Entry entry() const {
    Tasks<KindTurn>::Entry it{name, this};
    it.priority = [](const void* self, KindTurn& turn) { return as<Task>(self).priority(turn); };
    it.run = [](const void* self, KindTurn& turn) { return as<Task>(self).run(turn); };
    it.start = [](const void* self, KindTurn& turn) {
      as<Task>(self).tell(turn, &AnyBehaviour::start, &as<Task>(self).start_);
    };
    it.stop = [](const void* self, KindTurn& turn) {
      as<Task>(self).tell(turn, &AnyBehaviour::stop, &as<Task>(self).stop_);
    };
    it.wake = [](const void* self, KindTurn& turn) {
      as<Task>(self).tell(turn, &AnyBehaviour::wake);
    };
    it.die = [](const void* self, KindTurn& turn) {
      as<Task>(self).tell(turn, &AnyBehaviour::die);
    };
    return it;
  }

  const Name use;
  const Name name;
  const Ref& settings;

private:
  const AnyBehaviour* behaviourOf(const KindTurn& turn) const {
    return turn.settings.used[number_].get();
  }

  int priority(KindTurn& turn) const {
    if (const AnyBehaviour* used = behaviourOf(turn);
        use && (!used || !used->wants(turn, turn.memory.of(name), turn.doing(name))))
      return notNow;
    int rank = rank_.value_or(notNow);
    if (!rank_)
      it_.call(
          priority_, turn, [] { return 0; },
          [&] {
            if (lua_toboolean(vm_.state(), -1) != 0)
              readValue(vm_, -1, typeOf<int>(), &rank, {"priority", &path_});
          });
    return rank;
  }

  Outcome run(KindTurn& turn) const {
    if (use) return behaviourOf(turn)->run(turn, turn.memory.of(name));
    bool over = false;
    it_.call(
        run_, turn, [] { return 0; },
        [&] {
          over = lua_type(vm_.state(), -1) == LUA_TSTRING && textAt(vm_.state(), -1) == done;
          if (!over && lua_isboolean(vm_.state(), -1))
            throw Mistake(
                fmt::format("the task '{}' has returned {}", name, describeValue(vm_.state(), -1)),
                "return kata.done when it is over, and otherwise nothing");
        });
    return over ? Outcome::DONE : Outcome::RUNNING;
  }

  void tell(KindTurn& turn, decltype(&AnyBehaviour::start) step,
            const Ref* function = nullptr) const {
    if (const AnyBehaviour* used = behaviourOf(turn)) (used->*step)(turn, turn.memory.of(name));
    if (function) it_.call(*function, turn);
  }

  Vm& vm_;
  TurnTable& it_;
  std::size_t number_;
  Path path_;
  const Ref& priority_;
  const Ref& start_;
  const Ref& run_;
  const Ref& stop_;
  std::optional<int> rank_; ///< if its priority is no function
};

/// What each creature of a kind remembers in Lua.
class Minds {
public:
  Minds(Vm& vm, int defaults, Name kind)
      : vm_(vm), form_(vm, defaults, "it.memory", Remembered::Until::THE_RUN_ENDS) {
    vm.game.bus.on<EntityRemoved>([this](const EntityRemoved& e) { all_.erase(e.entity); });
    vm.game.memory.addTransient(fmt::format("{}.memory", kind),
                                {[this] { return write(); }, [this](Node kept) { restore(kept); }});
  }

  const Ref& of(Entity entity) {
    if (const auto found = all_.find(entity); found != all_.end()) return found->second;
    form_.pushFresh();
    const Ref& fresh = all_.try_emplace(entity, vm_, -1).first->second;
    lua_pop(vm_.state(), 1);
    return fresh;
  }

private:
  std::string write() const {
    std::vector<std::string> members;
    vm_.run([&] {
      for (std::size_t bytes = 0; const auto& [entity, table] : all_)
        form_.requireSmall(
            bytes +=
            members.emplace_back(fmt::format(R"("{}":{})", entity, form_.write(table))).size());
    });
    return fmt::format("{{{}}}", fmt::join(members, ","));
  }
  void restore(Node kept) {
    vm_.run([&] {
      for (const auto& [key, value] : kept.entries())
        if (Entity entity; parseScalar(key.text(), typeOf<Entity>(), &entity))
          form_.restore(of(entity), value);
    });
  }

  Vm& vm_;
  Remembered form_;
  std::map<Entity, Ref> all_;
};

class Kind {
public:
  Kind(Script& script, Name kind, int form)
      : vm_(script.vm), game_(script.game), standard_(defaultSettings(game_)[kind.text()]),
        where_(nodeAt(vm_, vm_.place())),
        it_(script, [this](Entity entity) { minds_->of(entity).push(); }) {
    const Path path{kind.text()};
    if (!standard_.isMap())
      throw Mistake(fmt::format("plugin.yaml has no settings for the kind '{}'", kind),
                    fmt::format("add `settings: {{{}: {{image: images/rat.atlas}}}}`", kind));
    requireKeys(vm_, form, path, {"tasks", "memory", "onSpawn", "onDeath", "onCheck"});
    if (pushField(vm_.state(), form, "memory") == LUA_TNIL) lua_newtable(vm_.state());
    minds_.emplace(vm_, lua_gettop(vm_.state()), kind);
    species_.emplace(game_, game_.shared<SharedSenses>(), kind, readSettings(kind),
                     readTasks(script, form, path), type_);

    species_->onCheck = [this, &onCheck = keep(script, form, "onCheck", path, true)](
                            KindSettings& settings, Node written) {
      vm_.run([&] { prepare(settings, written, onCheck); });
    };
    species_->onDeath = [this, &onDeath = keep(script, form, "onDeath", path, true)](
                            KindTurn& turn) { it_.call(onDeath, turn); };
    if (const Ref& onSpawn = keep(script, form, "onSpawn", path, true))
      species_->onSpawn = [this, &onSpawn](KindTurn& turn, const SpawnEntity& spawn) {
        it_.call(onSpawn, turn, [&] { return push(vm_, spawn, "spawnEntity"), 1; }, [] {});
      };
  }

private:
  static bool isOwn(std::string_view key) { return !findField(typeOf<CreatureSettings>(), key); }

  KindSettings readSettings(Name kind) {
    KindSettings settings;
    CreatureSettings& common = settings;
    record_ = as<Record>(typeOf<CreatureSettings>().local);
    for (const auto& [key, value] : standard_.entries())
      if (isOwn(key.text()))
        record_.addField(key.text(), typeOf<Node>(), offsetIn(&common, &settings.ownKey));
    type_ = record_.type(sizeof(KindSettings), nullptr);
    Reader(game_.problems).read(game_.settingsNode()[kind.text()], type_, &common);
    return settings;
  }

  Tasks<KindTurn> readTasks(Script& script, int form, const Path& kind) {
    lua_State* lua = vm_.state();
    const Path list{"tasks", &kind};
    const auto count = pushField(lua, form, "tasks") == LUA_TNIL ? 0 : lengthOfList(vm_, -1);
    if (!count) throw Mistake(list.shown() + " must be a list", "write it as in {slam, chase}");
    Tasks<KindTurn> tasks;
    for (lua_Integer i = 1; i <= *count; ++i, lua_pop(lua, 1)) {
      vm_.budget.charge(Budget::declaration);
      lua_rawgeti(lua, -1, i);
      const Path path{"", &list, i};
      requireKeys(vm_, lua_gettop(lua), path,
                  {"name", "priority", "start", "run", "stop", "use", "settings"});
      const Task& task = tasks_.emplace_back(script, it_, lua_gettop(lua), path, tasks_.size());
      if (std::ranges::count(tasks_, task.name, &Task::name) > 1)
        throw Mistake(fmt::format("two tasks are called '{}'", task.name),
                      "give one of them another `name`");
      tasks.add(task.entry());
    }
    return tasks;
  }

  /// `settings` are the kind's own, or a copy of a base's with `written` read over them.
  void prepare(KindSettings& settings, Node written, const Ref& onCheck) {
    lua_State* lua = vm_.state();
    const Node blamed = settings.table ? written : where_;
    pushValue(vm_, typeOf<CreatureSettings>(), static_cast<CreatureSettings*>(&settings),
              "it.settings");
    lua_pushnil(lua);
    lua_setmetatable(lua, -2);
    const int table = lua_gettop(lua);
    for (const auto& [key, value] : standard_.entries()) {
      if (!isOwn(key.text())) continue;
      if (settings.table) {
        pushText(lua, key.text());
        settings.table->push();
        thaw(lua, -1);
        lua_pushvalue(lua, -2);
        lua_rawget(lua, -2);
        pushCopy(vm_, -1);
        lua_replace(lua, -3);
        lua_pop(lua, 1);
        lua_rawset(lua, table);
      }
      laySetting(vm_, key.text(), written[key.text()], value, false);
    }
    makeStrict(vm_, type_, "it.settings");
    freeze(vm_, Mistake("settings are shared by all of a kind, and cannot be changed",
                        "keep what changes in it.memory, or retain a `modifier`"));
    settings.table = std::make_shared<Ref>(vm_, table);
    settings.used.clear();
    for (const Task& task : tasks_)
      settings.used.push_back(task.use ? behaviourOf(task, settings, blamed) : nullptr);
    if (!onCheck) return;
    onCheck.push();
    settings.table->push();
    lua_pushnil(lua);
    pushPlace(vm_, documentOf(vm_, -1, {}, written));
    lua_remove(lua, -2);
    lua_call(lua, 2, 0);
  }

  /// Its `settings` are a table, a function of the creature's, or the key of a group among those.
  std::shared_ptr<const AnyBehaviour> behaviourOf(const Task& task, const KindSettings& settings,
                                                  Node blamed) {
    lua_State* lua = vm_.state();
    const int top = lua_gettop(lua);
    const int given = task.settings.push();
    if (given == LUA_TNIL) lua_newtable(lua);
    if (given == LUA_TFUNCTION || given == LUA_TSTRING) settings.table->push();
    if (given == LUA_TFUNCTION) lua_call(lua, 1, 1);
    if (given == LUA_TSTRING) lua_getfield(lua, -1, lua_tostring(lua, -2));
    if (!lua_istable(lua, -1))
      throw Mistake(
          fmt::format("the settings of the task '{}' are {}", task.name, describeValue(lua, -1)),
          "give it a table of the behaviour's keys");
    pushCopy(vm_, -1);
    lua_pushliteral(lua, "use");
    push(vm_, task.use);
    lua_rawset(lua, -3);
    const Node written = documentOf(vm_, -1, {task.name.text()}, blamed);
    lua_settop(lua, top);
    return compile(written, settings, game_, game_.shared<Images>());
  }

  Vm& vm_;
  Context& game_;
  Node standard_;
  Node where_;
  Record record_;
  KataType type_{};
  std::optional<Minds> minds_;
  TurnTable it_;
  std::deque<Task> tasks_;
  std::optional<Species<KindMemory, KindSettings>> species_;
};

} // namespace

void addSpecies(Script& script, Table& kata) {
  kata.function("species", [&script](Name kind, Any form) {
    script.requireLoading("species");
    script.make<Kind>(script, kind, form.index);
  });
  kata.constant("notNow", notNow);
  kata.constant("done", std::string(done));
}

} // namespace kata::lua
