#include "api/api.hpp"
#include "api/known_events.hpp"
#include "values/fields.hpp"

#include <kata/detail/extensions.hpp>
#include <kata/format.hpp>

namespace kata::lua {
namespace {

using namespace detail;
using Version = UsedEvent::Version;

constexpr std::uint32_t anyUse = KATA_PUBLISHES | KATA_HEARS | KATA_READS;

struct EventOptions {
  bool request = false;
};
KATA_STRUCT(EventOptions, (request));

struct Heard {
  Name publisher;
  std::int64_t seq = 0;
  std::int64_t cause = 0;
};
KATA_STRUCT(Heard, (publisher, seq, cause));

/// What a retained value is kept under.
struct Key {
  Entity entity;
  std::optional<Name> tag;
};

class Events {
public:
  explicit Events(Script& script)
      : script_(script), vm_(script.vm), bus_(script.game.bus), known_(script.vm) {}

  void describe(Name name, int version, Any fields, const EventOptions& options, bool retained) {
    script_.requireLoading(retained ? "state" : "event");
    requireIdentifier(name.text(), {"an event"});
    known_.requireWithinPlaythrough(name.text());
    if (version < 1) throw Mistake("an event's version counts from 1", "write 1 after its name");
    const auto& declared = script_.make<DeclaredStruct>(vm_, fields.index, name.text(), false);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): a name's text ends in a NUL
    const KataEventType type{name.text().data(), static_cast<std::uint32_t>(version),
                             retained ? 1U : 0U, &declared.type()};
    if (bus_.host().declare(bus_.host().context, &type, options.request ? KATA_ASKS : 0) == 0)
      throw std::runtime_error(fmt::format("it cannot use '{}'", name));
  }

  /// Of each argument.
  int declare(const char* function, std::uint32_t use) {
    script_.requireLoading(function);
    const Path owner{function};
    for (int i = 1; i <= std::max(lua_gettop(vm_.state()), 1); ++i) {
      std::vector<std::string> names;
      readValue(vm_, i, typeOf<std::vector<std::string>>(), &names, {"", &owner, -i});
      for (const std::string& name : names)
        known_.declare(name, use).mustBeState |= use == KATA_READS;
    }
    return 0;
  }

  void on(const std::string& name, Function handler, Bus::Hearing hearing) {
    script_.requireLoading("on");
    UsedEvent& event = known_.declare(name, KATA_HEARS);
    event.mustBeState |= hearing == Bus::Hearing::ON_WITHDRAWN;
    event.handlers.push_back({&script_.make<Ref>(vm_, handler.index), hearing});
  }

  void send(const char* function, const std::string& name, Any fields, bool retained) {
    const UsedEvent& event = toSend(function, name, retained);
    if (event.versions.empty()) return;
    const Version& version = event.versions.size() == 1 ? event.versions[0] : choose(event, fields);
    bus_.publishDeclared(version.number, read(version, fields), false);
  }

  void withdraw(const std::string& name, Any first, Any second) {
    const UsedEvent& event = toSend("withdraw", name, true);
    for (const Version& version : event.versions) {
      const KataType& type = *version.type.type;
      const Key key = keyOf(version, first, second);
      Blank value(type);
      if (const KataField* field = keyField(type, "entity", KATA_ENTITY))
        as<Entity>(fieldIn(value.data(), *field)) = key.entity;
      if (const KataField* field = keyField(type, "tag", KATA_NAME))
        as<Name>(fieldIn(value.data(), *field)) = key.tag.value_or(Name());
      bus_.publishDeclared(version.number, value.data(), true);
    }
  }

  Pushed get(const std::string& name, Any first, Any second) {
    for (const Version& version : toRead("get", name).versions) {
      const Key key = keyOf(version, first, second);
      const auto found = retained(version, key.tag ? KATA_NEWEST_WITH_TAG : KATA_NEWEST, key);
      if (found.empty()) continue;
      pushValue(vm_, *version.type.type, found[0].value, version.type.name);
      return {};
    }
    lua_pushnil(vm_.state());
    return {};
  }

  Pushed all(const std::string& name, std::optional<Entity> entity) {
    const UsedEvent& event = toRead("all", name);
    lua_newtable(vm_.state());
    lua_Integer count = 0;
    for (const Version& version : event.versions) {
      if (count > 0) break;
      for (const KataRetained& it : retained(version, entity ? KATA_ALL_FOR_ENTITY : KATA_ALL,
                                             {entity.value_or(Entity{})})) {
        pushValue(vm_, *version.type.type, it.value, version.type.name);
        lua_rawseti(vm_.state(), -2, ++count);
      }
    }
    return {};
  }

  bool listens(const std::string& name) const {
    script_.requireLoaded("listens");
    const UsedEvent& event = known_.used(name, anyUse);
    known_.requireWithinPlaythrough(event.name());
    return std::ranges::any_of(event.versions, [&](const Version& it) {
      return bus_.host().listens(bus_.host().context, it.number) != 0;
    });
  }

private:
  const UsedEvent& toSend(const char* function, const std::string& name, bool retained) const {
    script_.requireLoaded(function);
    vm_.budget.charge(Budget::call);
    const UsedEvent& event = known_.used(name, KATA_PUBLISHES);
    known_.requireWithinPlaythrough(event.name()); // a plugin that has started since may say so
    if (!event.versions.empty() && (event.versions[0].type.retained != 0) != retained)
      throw Mistake(fmt::format("'{}' is {}state", name, retained ? "no " : ""),
                    retained ? "use kata.publish" : "use kata.retain");
    return event;
  }

  const UsedEvent& toRead(const char* function, const std::string& name) const {
    script_.requireLoaded(function);
    const UsedEvent& event = known_.used(name, anyUse);
    if (!event.versions.empty() && event.versions[0].type.retained == 0)
      throw Mistake(fmt::format("'{}' is no state, so nothing of it is kept", name),
                    "hear it with kata.on");
    return event;
  }

  const void* read(const Version& version, Any fields) const {
    const KataType& type = *version.type.type;
    void* value = vm_.scratch.allocate(type.size);
    setDefaults(type, value);
    if (!lua_isnil(vm_.state(), fields.index))
      readValue(vm_, fields.index, type, value, {version.type.name});
    return value;
  }

  /// The newest that has these fields and that someone hears.
  const Version& choose(const UsedEvent& event, Any fields) const {
    std::vector<std::uint32_t> fitting;
    const int top = lua_gettop(vm_.state());
    for (const Version& version : event.versions) {
      try {
        read(version, fields);
        fitting.push_back(version.number);
      } catch (const Mistake&) {
        lua_settop(vm_.state(), top);
      }
    }
    if (fitting.empty()) return event.versions[0];
    const auto& authors = extensionOf<KataAuthors>(bus_.host(), "authors");
    return *std::ranges::find(
        event.versions, fitting[authors.toPublish(authors.self, fitting.data(), fitting.size())],
        &Version::number);
  }

  static const KataField* keyField(const KataType& type, const char* name, KataKind kind) {
    const KataField* field = findField(type, name);
    return field && field->type->kind == kind ? field : nullptr;
  }

  /// An entity, an entity and a tag, or a tag alone.
  Key keyOf(const Version& version, Any first, Any second) const {
    const bool tagAlone = lua_type(vm_.state(), first.index) == LUA_TSTRING;
    const Path event{version.type.name};
    Key key;
    if (!tagAlone) readValue(vm_, first.index, typeOf<Entity>(), &key.entity, {"entity", &event});
    readValue(vm_, (tagAlone ? first : second).index, typeOf<std::optional<Name>>(), &key.tag,
              {"tag", &event});
    const bool noEntity = key.entity && !keyField(*version.type.type, "entity", KATA_ENTITY);
    if (noEntity || (key.tag && !keyField(*version.type.type, "tag", KATA_NAME)))
      throw Mistake(
          fmt::format("'{}' is kept under no {}", event.name, noEntity ? "entity" : "tag"),
          "leave that out");
    return key;
  }

  std::span<const KataRetained> retained(const Version& version, KataQuery query,
                                         const Key& key) const {
    const KataList found = bus_.host().read(bus_.host().context, version.number, query,
                                            key.entity.id, key.tag.value_or(Name()).id());
    return {static_cast<const KataRetained*>(found.data), found.count};
  }

  Script& script_;
  Vm& vm_;
  Bus& bus_;
  KnownEvents known_;
};

} // namespace

void addEvents(Script& script, Table& kata) {
  using Event = const std::string&;
  Events& events = script.make<Events>(script);
  for (const bool retained : {false, true}) {
    kata.function(
        retained ? "state" : "event", [&events, retained](Name name, int version, Any fields,
                                                          std::optional<EventOptions> options) {
          events.describe(name, version, fields, options.value_or(EventOptions{}), retained);
        });
    const char* verb = retained ? "retain" : "publish";
    kata.function(verb, [&events, verb, retained](Event name, Any fields) {
      events.send(verb, name, fields, retained);
    });
  }
  script.vm.pushFunction([&events] { return events.declare("publishes", KATA_PUBLISHES); });
  kata.adopt("publishes");
  script.vm.pushFunction([&events] { return events.declare("reads", KATA_READS); });
  kata.adopt("reads");
  kata.function("on", [&events](Event name, Function handler) {
    events.on(name, handler, Bus::Hearing::ON);
  });
  kata.function("onWithdrawn", [&events](Event name, Function handler) {
    events.on(name, handler, Bus::Hearing::ON_WITHDRAWN);
  });
  kata.function("withdraw", [&events](Event name, Any first, Any second) {
    events.withdraw(name, first, second);
  });
  kata.function("get", [&events](Event name, Any first, Any second) {
    return events.get(name, first, second);
  });
  kata.function("all", [&events](Event name, std::optional<Entity> entity) {
    return events.all(name, entity);
  });
  kata.function("listens", [&events](Event name) { return events.listens(name); });
  kata.function("origin", [&bus = script.game.bus] {
    const Origin it = bus.origin();
    return Heard{it.publisher, static_cast<std::int64_t>(it.seq),
                 static_cast<std::int64_t>(it.cause)};
  });
}

} // namespace kata::lua
