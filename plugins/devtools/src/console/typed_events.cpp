#include "console/typed_events.hpp"

#include <kata/detail/written_event.hpp>
#include <kata/events/player.hpp>
#include <kata/events/rooms.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/parse.hpp>
#include <kata/text.hpp>

namespace kata::devtools {
namespace {

constexpr std::size_t mostListed = 100;
constexpr int longestValue = 4 * Transcript::columns;

} // namespace

TypedEvents::TypedEvents(Context& game, Transcript& out) : bus_(game.bus), out_(out) {
  bus_.reads<Player, CurrentRoom>();
  game.memory.transient("lastEntity", last_);
}

void TypedEvents::publish(std::string_view line, bool withdrawn) {
  const std::string_view name = line.substr(0, line.find_first_of(" :{"));
  if (!find(name.substr(0, name.find('@')), withdrawn)) return;
  const std::string_view fields =
      line.substr(std::min(line.find_first_not_of(" :", name.size()), line.size()));
  const std::string yaml = fields.starts_with('{') ? fmt::format("{}: {}", name, fields)
                                                   : fmt::format("{}: {{{}}}", name, fields);

  Problems problems(
      [&](KataSeverity, Node, auto message, auto remedy) { out_.error(message, remedy); });
  parseText(bus_, yaml, "console", problems, [&](Node document) {
    auto written = detail::WrittenEvent::from(document, bus_, problems);
    if (!written) return;
    written->keepFitting(problems, [&](const KataEventType& version) {
      Reader trial(problems, [](std::string_view) { return Entity{}; });
      written->read(version, trial);
    });
    const KataEventType& type = written->toPublish(bus_);
    Reader reader(problems, [this](std::string_view entity) { return entityNamed(entity); });
    const auto value = written->read(type, reader);
    if (!value || problems.errors() > 0) return;
    bus_.publishDescribed(type, value->data(), withdrawn);
    const char* done = withdrawn ? "withdrew" : type.retained != 0 ? "retained" : "published";
    out_.print(fmt::format("{} {} {}", done, name, toJson(*type.type, value->data())), Tone::FAINT);
  });
  if (problems.errors() > 0)
    out_.print(fmt::format("  nothing was published; write {} field: value, field: value", name),
               Tone::FAINT);
}

void TypedEvents::list(std::string_view name) {
  const auto type = find(name, true);
  if (!type) return;
  const KataHost& host = bus_.host();
  const KataList all =
      host.read(host.context, host.declare(host.context, &*type, KATA_READS), KATA_ALL, 0, 0);
  for (const KataRetained& held :
       std::span(static_cast<const KataRetained*>(all.data), std::min(all.count, mostListed)))
    out_.print(cutToCells(
        fmt::format("{} {}", Name::fromId(held.publisher), toJson(*type->type, held.value)),
        longestValue));
  out_.print(fmt::format("{} retained", all.count), Tone::FAINT);
}

std::optional<KataEventType> TypedEvents::find(std::string_view name, bool retained) {
  for (const KataEventType& type : bus_.catalogue()) {
    if (type.name != name) continue;
    if (!retained || type.retained != 0) return type;
    out_.error(fmt::format("'{}' is a plain event, so none is retained", name),
               "watch for it in the stream, with /filter");
    return std::nullopt;
  }
  const std::string nearest = nearestName(name, detail::eventNames(bus_));
  out_.error(fmt::format("no plugin that is on knows the event '{}'", name),
             nearest.empty() ? "Tab completes a name, and /help lists the commands"
                             : fmt::format("did you mean '{}'?", nearest));
  return std::nullopt;
}

std::optional<Entity> TypedEvents::entityNamed(std::string_view name) {
  const auto* player = bus_.all<Player>().first();
  const auto* room = bus_.all<CurrentRoom>().first();
  if (name == "new") return last_ = bus_.mint(room ? room->entity : Entity{});
  if (name == "last" && last_) return last_;
  if (name == "player" && player) return player->entity;
  return std::nullopt;
}

} // namespace kata::devtools
