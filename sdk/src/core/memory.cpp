#include <kata/memory.hpp>

#include "saved_json.hpp"

#include <kata/events/game.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

#include <fmt/ranges.h>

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

Memory::Part Memory::partOf(const KataType& type, void* value) {
  return {[&type, value] { return toJson(type, value); },
          [&type, value](Node kept) {
            Problems ignored([](auto...) {});
            Reader(ignored).read(kept, type, value);
          }};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): try_emplace moves it
void Memory::addTransient(std::string_view name, Part part) {
  if (!parts_.try_emplace(std::string(name), std::move(part)).second)
    throw std::logic_error(fmt::format("it registers the state '{}' twice", name));
}

void Memory::addSaved(Part part, Section section) {
  addTransient(savedPart, std::move(part));
  section_ = std::move(section);
  bus_.publishes<SaveSection>();
  bus_.on<SaveRequested>([this](const SaveRequested&) { handOver(); });
  bus_.onFirst<GameStarted>([this](const GameStarted& game) { begin(game.sections); });
}

void Memory::addSaved(const KataType& type, void* value, int version, std::function<void()> reset,
                      const Migrate& migrate) {
  if (holdsEntity(type))
    throw std::logic_error("its saved state holds an Entity, which means nothing in a later run");
  const auto write = [this, &type, value] {
    const std::string json = toJson(type, value);
    return loaded_.empty() ? json : withUnknownFields(type, json, loaded_);
  };
  const auto load = [this, &type, value, version, migrate](int from, Node document) {
    if (from < version) {
      migrate(from, document);
      document = content_.parse({toJson(type, value)});
    }
    readSaved(document, type, value);
  };
  addSaved(partOf(type, value),
           {version, static_cast<bool>(migrate), write, std::move(reset), load});
  transient("$loaded", loaded_);
}

void Memory::begin(List<SaveSection> sections) {
  section_.reset();
  loaded_.clear();
  const auto* own = std::ranges::find(sections, Name::fromId(bus_.host().id), &SaveSection::plugin);
  if (own == sections.end()) return;
  if (own->version > section_.version || (own->version < section_.version && !section_.migrates))
    throw std::runtime_error(fmt::format("it reads version {} of its saved progress, not {}",
                                         section_.version, own->version));
  const int errors = problems_.errors();
  const Node document = content_.parse(own->data);
  if (document.raw()) section_.load(own->version, document);
  if (!document.raw() || problems_.errors() != errors)
    throw std::runtime_error("its saved progress cannot be read");
}

void Memory::readSaved(Node section, const KataType& type, void* value) {
  SiftedSection sifted = sift(bus_, type, toJson(section));
  loaded_ = std::move(sifted.whole);
  // Not the plugin's own, which would take the names in a save for mentions.
  Problems problems([this](KataSeverity, Node where, auto message, auto remedy) {
    problems_.error(where, message, remedy);
  });
  Reader(problems).read(content_.parse({sifted.known}), type, value);
}

void Memory::handOver() const {
  if (!section_.write) return;
  const std::string json = section_.write();
  bus_.publish(SaveSection{Name::fromId(bus_.host().id), section_.version, {json}});
}

std::string Memory::snapshot() const {
  std::vector<std::string> members;
  members.reserve(parts_.size());
  for (const auto& [name, part] : parts_) members.push_back(toJson(name) + ':' + part.write());
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

void Memory::restore(Node snapshot) {
  for (const auto& [name, part] : parts_) part.restore(snapshot[name]);
}

} // namespace kata
