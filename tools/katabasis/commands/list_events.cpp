// `katabasis events` and `katabasis plugins --graph`

#include "check/wiring.hpp"
#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"

#include <kata/json.hpp>
#include <kata/platform.hpp>

#include <fmt/ranges.h>

#include <iostream>

namespace kata::tool {
namespace {

using namespace detail;

struct ListedField {
  std::string name;
  std::string type;
  Data default_;
};
KATA_STRUCT(ListedField, (name, type, default_));

struct ListedEvent {
  std::string name;
  std::int64_t version = 1;
  bool retained = false;
  std::vector<ListedField> fields;
  std::vector<std::string> publishers, subscribers, readers;
  bool beyondPlaythrough = false;
};
KATA_STRUCT(ListedEvent,
            (name, version, retained, fields, publishers, subscribers, readers, beyondPlaythrough));

std::string spell(const KataType& type) {
  constexpr std::array names{"",      "bool", "byte",   "int",  "int64", "float", "double",
                             "Color", "",     "Entity", "Name", "Text",  "Data"};
  std::vector<std::string> parts;
  if (type.kind == KATA_LIST) return fmt::format("[{}]", spell(*type.element));
  if (type.kind == KATA_ENUMERATION) {
    for (const KataEnumerator& value : enumeratorsOf(type)) parts.emplace_back(value.name);
    return fmt::to_string(fmt::join(parts, " | "));
  }
  if (!categoryOf(type).empty()) return fmt::format("one of the {}", categoryOf(type));
  if (type.kind != KATA_RECORD) return names.at(type.kind);
  for (const KataField& field : fieldsOf(type))
    parts.push_back(fmt::format("{}: {}", field.name, spell(*field.type)));
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

/// `texts` keeps what the result borrows.
ListedEvent listed(const EventUse& use, std::deque<std::string>& texts) {
  const KataType& type = *use.type.type;
  std::vector<std::uint64_t> defaults(type.size);
  setDefaults(type, defaults.data());
  ListedEvent event{use.type.name, use.type.version, use.type.retained != 0, {}, use.publishers,
                    use.hearers,   use.readers,      use.beyondPlaythrough};
  for (const KataField& field : fieldsOf(type))
    event.fields.push_back(
        {field.name,
         spell(*field.type),
         {texts.emplace_back(toJson(*field.type, fieldIn(defaults.data(), field)))}});
  return event;
}

void printEvent(const ListedEvent& event) {
  printLine(fmt::format("{} (version {}{}{})", event.name, event.version,
                        event.retained ? ", retained" : "",
                        event.beyondPlaythrough ? ", beyond the playthrough" : ""));
  for (const auto& [name, type, standard] : event.fields)
    printLine(fmt::format("    {}: {} = {}", name, type, standard.json.view()));
  for (const auto& [verb, ids] : {std::pair("published", &event.publishers),
                                  {"heard", &event.subscribers},
                                  {"read", &event.readers}})
    if (!ids->empty()) fmt::print("  {} by {}\n", verb, fmt::join(*ids, ", "));
  fmt::print("\n");
}

} // namespace

Status listEvents(const Options& options) {
  Session session(std::cerr);
  const CrashGuard guard(session);
  const bool sound = session.load(playersSetup(options, session));
  std::deque<std::string> texts;
  std::vector<ListedEvent> events;
  std::vector<std::string> known;
  for (const EventUse& use : eventUses(session.kernel())) {
    known.emplace_back(use.type.name);
    if (options.subject.empty() || platform::matchesWildcard(options.subject, use.type.name))
      events.push_back(listed(use, texts));
  }
  if (events.empty())
    session.diagnostics.problems.error(
        {}, fmt::format("no plugin that is on knows the event '{}'", options.subject),
        suggest(options.subject, known));
  if (options.json)
    fmt::print("{}\n", toJson(events));
  else
    std::ranges::for_each(events, printEvent);
  return sound && !events.empty() ? SUCCESS : FAILED;
}

// The tick's phases reach nearly every plugin, and would hide the rest; so the kernel is left out.
Status drawGraph(const Options& options) {
  Session session(std::cerr);
  const CrashGuard guard(session);
  const bool sound = session.load(playersSetup(options, session));
  std::map<std::pair<std::string, std::string>, std::set<std::string>> flows;
  for (const EventUse& use : eventUses(session.kernel()))
    for (const std::string& from : use.publishers)
      for (const auto* receivers : {&use.hearers, &use.readers})
        for (const std::string& to : *receivers)
          if (from != to && session.kernel().find(from) && session.kernel().find(to))
            flows[{from, to}].insert(use.type.name);

  fmt::print("digraph katabasis {{\n  rankdir=LR;\n  node [shape=box];\n  edge [fontsize=9];\n");
  for (const auto& [manifest, settings, reason] : session.assembly.plan.on)
    fmt::print("  {}{};\n", toJson(manifest.id),
               manifest.role == kernel::Role::HOST ? " [style=rounded]" : "");
  for (const auto& [ends, events] : flows)
    fmt::print("  {} -> {} [label={}];\n", toJson(ends.first), toJson(ends.second),
               toJson(fmt::to_string(fmt::join(events, "\n"))));
  fmt::print("}}\n");
  return sound ? SUCCESS : FAILED;
}

} // namespace kata::tool
