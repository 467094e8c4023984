#include <kata/memory.hpp>

#include "saved_json.hpp"

#include <kata/events/game.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>
#include <stdexcept>

namespace kata {
namespace {

using namespace detail;

constexpr const char* savedPart = "$saved";

bool holdsEntity(const KataType& type) {
  if (type.kind == KATA_RECORD)
    return std::ranges::any_of(fieldsOf(type),
                               [](const KataField& field) { return holdsEntity(*field.type); });
  if (type.kind == MAP && holdsEntity(*as<Container>(type.local).key)) return true;
  return type.kind == KATA_ENTITY || (type.element && holdsEntity(*type.element));
}

} // namespace

void Memory::add(std::string_view name, const KataType& type, void* value) {
  if (!parts_.try_emplace(std::string(name), Part{&type, value}).second)
    throw std::logic_error(fmt::format("it registers the state '{}' twice", name));
}

void Memory::addSaved(const KataType& type, void* value, int version, std::function<void()> reset,
                      Migrate migrate) {
  if (holdsEntity(type))
    throw std::logic_error("its saved state holds an Entity, which means nothing in a later run");
  add(savedPart, type, value);
  transient("$loaded", loaded_);
  savedVersion_ = version;
  const Name plugin = Name::fromId(bus_.host().id);

  bus_.publishes<SaveSection>();
  bus_.on<SaveRequested>([this](const SaveRequested&) { handOver(); });
  bus_.onFirst<GameStarted>([this, &type, value, version, plugin, reset = std::move(reset),
                             migrate = std::move(migrate)](const GameStarted& game) {
    reset();
    loaded_.clear();
    const auto* section = std::ranges::find(game.sections, plugin, &SaveSection::plugin);
    if (section == game.sections.end()) return;
    if (section->version > version || (section->version < version && !migrate))
      throw std::runtime_error(fmt::format("it reads version {} of its saved progress, not {}",
                                           version, section->version));
    const int errors = problems_.errors();
    Node document = content_.parse(section->data);
    if (section->version < version && document.raw()) {
      migrate(section->version, document);
      document = content_.parse({toJson(type, value)});
    }
    if (document.raw()) readSaved(document);
    if (!document.raw() || problems_.errors() != errors)
      throw std::runtime_error("its saved progress cannot be read");
  });
}

void Memory::readSaved(Node section) {
  const Part& saved = parts_.at(savedPart);
  SiftedSection sifted = sift(bus_, *saved.type, toJson(section));
  loaded_ = std::move(sifted.whole);
  // Not the plugin's own, which would take the names in a save for mentions.
  Problems problems([this](KataSeverity, Node where, auto message, auto remedy) {
    problems_.error(where, message, remedy);
  });
  Reader(problems).read(content_.parse({sifted.known}), *saved.type, saved.value);
}

void Memory::handOver() const {
  const auto saved = parts_.find(savedPart);
  if (saved == parts_.end()) return;
  std::string json = toJson(*saved->second.type, saved->second.value);
  if (!loaded_.empty()) json = withUnknownFields(*saved->second.type, json, loaded_);
  bus_.publish(SaveSection{Name::fromId(bus_.host().id), savedVersion_, {json}});
}

std::string Memory::snapshot() const {
  std::vector<std::string> members;
  members.reserve(parts_.size());
  for (const auto& [name, part] : parts_)
    members.push_back(toJson(name) + ':' + toJson(*part.type, part.value));
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

void Memory::restore(Node snapshot) {
  Problems ignored([](auto...) {});
  for (const auto& [name, part] : parts_)
    Reader(ignored).read(snapshot[name], *part.type, part.value);
}

} // namespace kata
