#include <kata/detail/written_event.hpp>

#include <kata/detail/extensions.hpp>
#include <kata/format.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

namespace kata::detail {

std::span<const KataEventType> versionsOf(const Bus& bus, std::string_view event) {
  const auto& authors = extensionOf<KataAuthors>(bus.host(), "authors");
  const KataList all = authors.versions(authors.self, bus.host().context, Text(event).raw());
  return {static_cast<const KataEventType*>(all.data), all.count};
}

std::optional<WrittenEvent> WrittenEvent::from(Node node, const Bus& bus, Problems& problems) {
  const auto entries = node.entries();
  if (!node.isScalar() && entries.size() != 1) {
    problems.error(node, "this must be one event",
                   "write `name` or `name: {field: value}`, and put several in a list");
    return std::nullopt;
  }
  const Node where = node.isScalar() ? node : entries[0].key;
  const std::string_view written = where.text();
  WrittenEvent event{where, written.substr(0, written.find('@')),
                     node.isScalar() ? Node() : entries[0].value};
  std::vector<std::string> known;
  for (const KataEventType& type : versionsOf(bus, event.name)) {
    known.push_back(fmt::format("{}@{}", event.name, type.version));
    if (written == event.name || written == known.back()) event.versions.push_back(type);
  }
  if (known.empty() || !event.versions.empty()) return event;
  problems.error(where, fmt::format("no plugin that is on has the version '{}'", written),
                 fmt::format("write {}, or the name alone", fmt::join(known, " or ")));
  return std::nullopt;
}

void WrittenEvent::keepFitting(Problems& problems,
                               const std::function<void(const KataEventType&)>& attempt) {
  if (versions.size() < 2) return;
  int mistakes = 0;
  Problems real = std::exchange(problems, Problems([&mistakes](KataSeverity severity, auto...) {
                                  mistakes += severity >= KATA_FLAW ? 1 : 0;
                                }));
  std::map<int, std::vector<KataEventType>> byMistakes;
  for (const KataEventType& type : versions) {
    attempt(type);
    byMistakes[std::exchange(mistakes, 0)].push_back(type);
  }
  problems = std::move(real);
  versions = byMistakes.begin()->second;
  if (byMistakes.begin()->first > 0) versions.resize(1);
}

const KataEventType& WrittenEvent::toPublish(const Bus& bus) const {
  if (versions.size() == 1) return versions[0];
  const KataHost& host = bus.host();
  const auto& authors = extensionOf<KataAuthors>(host, "authors");
  std::vector<std::uint32_t> types;
  types.reserve(versions.size());
  for (const KataEventType& type : versions) types.push_back(host.declare(host.context, &type, 0));
  return versions.at(authors.toPublish(authors.self, types.data(), types.size()));
}

std::optional<std::vector<std::uint64_t>> WrittenEvent::read(const KataEventType& type,
                                                             Reader& reader) const {
  std::vector<std::uint64_t> value(type.type->size / sizeof(std::uint64_t) + 1);
  setDefaults(*type.type, value.data());
  if (!reader.read(fields, *type.type, value.data(), name)) return std::nullopt;
  return value;
}

bool mayBeForOptional(const Bus& bus, Node written) {
  const auto& authors = extensionOf<KataAuthors>(bus.host(), "authors");
  return authors.lacksOptional(authors.self, written.raw()) != 0;
}

std::vector<std::string> eventNames(const Bus& bus) {
  std::vector<std::string> names;
  for (const KataEventType& type : bus.catalogue()) names.emplace_back(type.name);
  return names;
}

} // namespace kata::detail
