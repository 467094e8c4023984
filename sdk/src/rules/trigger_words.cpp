#include "trigger_words.hpp"

#include "computed_field.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>
#include <kata/traits.hpp>

namespace kata::detail {
namespace {

using enum ValueType;
using Arguments = std::span<const Value>;

const KataField* fieldOf(const KataType* event, std::string_view name, KataKind kind) {
  const KataField* field = event ? findField(*event, name) : nullptr;
  return field && field->type->kind == kind ? field : nullptr;
}

} // namespace

TriggerWords::TriggerWords(Context& game) : game_(game), bus_(game.bus), stats_(game.bus) {
  bus_.reads<Player, CurrentRoom, Position, UpdateHealth, UpdateMaxHealth, Fighter, EntityKind,
             Npc>();
  game.memory.transient("$minted", minted_);
}

// A name is added only if it is new, so an event's own `x` or `stacks` comes before the general
// one.
Vocabulary TriggerWords::vocabulary(const KataType* event, bool hasOther) {
  Vocabulary words;
  addEntity(words, "self", [this] { return occasion.self; });
  if (hasOther) addEntity(words, "other", [this] { return occasion.other; });
  addEntity(words, "player", [this] {
    const auto* player = bus_.all<Player>().first();
    return player ? player->entity : Entity{};
  });
  words.variables["new"] = {ENTITY, [this] { return mint(); }};
  if (event) addFields(words, *event, "", 0);
  addPlace(words, event);
  words.variables.insert({"stacks", {NUMBER, [this] { return 1.0 * occasion.stacks; }}});
  addFunctions(words);
  return words;
}

void TriggerWords::addEntity(Vocabulary& words, const std::string& name,
                             const std::function<Entity()>& read) {
  const auto add = [&](const char* property, ValueType type, auto of,
                       std::string_view category = "") {
    words.variables.insert(
        {name + property, {type, [read, of]() -> Value { return of(read()); }, category}});
  };
  const auto retained = [this]<class S, class T>(T S::* field) {
    return [this, field](Entity entity) -> Value {
      const S* state = bus_.get<S>(entity);
      const T value = state ? state->*field : T{};
      return valueIn(typeOf<T>(), &value);
    };
  };
  add("", ENTITY, [](Entity entity) { return entity; });
  add(".x", NUMBER, retained(&Position::x));
  add(".y", NUMBER, retained(&Position::y));
  add(".health", NUMBER, retained(&UpdateHealth::health));
  add(".maxHealth", NUMBER, retained(&UpdateMaxHealth::maxHealth));
  add(".faction", TEXT, retained(&Fighter::faction), "factions");
  add(".kind", TEXT, retained(&EntityKind::kind), "kinds");
}

void TriggerWords::addFields(Vocabulary& words, const KataType& record, const std::string& prefix,
                             std::uint32_t offset) {
  for (const KataField& field : fieldsOf(record)) {
    const std::string name = prefix + field.name;
    const auto read = [this, type = field.type, at = offset + field.offset] {
      return valueIn(*type, static_cast<const char*>(occasion.event) + at);
    };
    if (field.type->kind == KATA_RECORD)
      addFields(words, *field.type, name + '.', offset + field.offset);
    else if (field.type->kind == KATA_ENTITY)
      addEntity(words, name, [read] { return entityOf(read()); });
    else if (const auto type = valueTypeOf(*field.type))
      words.variables.insert({name, {*type, read, categoryOfField(field.name, *field.type)}});
  }
}

/// Where it happened: to the event's `entity`, or else to the bearer; and which way.
void TriggerWords::addPlace(Vocabulary& words, const KataType* event) {
  const auto place = [this, subject = fieldOf(event, "entity", KATA_ENTITY)] {
    const Entity entity = subject ? as<Entity>(fieldIn(occasion.event, *subject)) : Entity{};
    return placeOf(bus_.get<Position>(entity) ? entity : occasion.self);
  };
  words.variables.insert({"x", {NUMBER, [place] { return double{place().x}; }}});
  words.variables.insert({"y", {NUMBER, [place] { return double{place().y}; }}});

  std::function<Vec2()> way = [this] {
    return occasion.other ? placeOf(occasion.other) - placeOf(occasion.self) : Vec2{};
  };
  if (const auto x = words.variables.find("direction.x"), y = words.variables.find("direction.y");
      x != words.variables.end() && y != words.variables.end())
    way = [east = x->second.read, north = y->second.read] {
      return Vec2{static_cast<float>(numberOf(east())), static_cast<float>(numberOf(north()))};
    };
  words.variables.insert({"direction.x", {NUMBER, [way] { return double{normalized(way()).x}; }}});
  words.variables.insert({"direction.y", {NUMBER, [way] { return double{normalized(way()).y}; }}});
  words.variables.insert({"angle", {NUMBER, [way] { return double{angleOf(way())}; }}});
}

void TriggerWords::addFunctions(Vocabulary& words) {
  words.addChance([this] { return double{game_.random.range(0, 1)}; });
  const auto npc = [this](Arguments it) {
    for (const Npc& each : bus_.all<Npc>())
      if (each.npcId.text() == textOf(it[0])) return each.entity;
    return Entity{};
  };
  words.functions["npc"] = {ENTITY, {TEXT}, npc, "npcs"};
  words.functions["distance"] = {
      NUMBER, {ENTITY, ENTITY}, [this](Arguments it) {
        return double{distance(placeOf(entityOf(it[0])), placeOf(entityOf(it[1])))};
      }};
  const auto suffers = [this](Arguments it) {
    return stats_.suffers(entityOf(it[0]), named<Effect>(textOf(it[1]))) ? 1.0 : 0.0;
  };
  words.functions["suffers"] = {TRUTH, {ENTITY, TEXT}, suffers, "effects"};
  const auto stat = [this](Arguments it) {
    const auto base = static_cast<float>(std::clamp(numberOf(it[2]), -1e9, 1e9));
    return double{stats_.value(entityOf(it[0]), named<Stat>(textOf(it[1])), base)};
  };
  words.functions["stat"] = {NUMBER, {ENTITY, TEXT, NUMBER}, stat, "stats"};
}

Vec2 TriggerWords::placeOf(Entity entity) const {
  const auto* position = bus_.get<Position>(entity);
  return position ? xy(*position) : Vec2{};
}

/// No entity once there are too many, so that what breeds by triggers cannot double for ever.
Entity TriggerWords::mint() {
  if (minted_.size() >= Trigger::mostMinted)
    std::erase_if(minted_, [this](Entity entity) { return !bus_.exists(entity); });
  if (minted_.size() >= Trigger::mostMinted) return {};
  const auto* room = bus_.all<CurrentRoom>().first();
  const Entity entity = minted_.emplace_back(bus_.mint(room ? room->entity : Entity{}));
  if (std::vector<Entity>* own = occasion.minted) {
    std::erase_if(*own, [this](Entity it) { return !bus_.exists(it); });
    own->push_back(entity);
  }
  return entity;
}

} // namespace kata::detail
