#include "annotations.hpp"

#include "api/known_events.hpp"
#include "values/marshal.hpp"

#include <kata/creature_settings.hpp>
#include <kata/detail/extensions.hpp>
#include <kata/format.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::lua {
namespace {

using namespace detail;

constexpr std::string_view api =
#include <api_annotations.inc>
    ;

/// A heard struct has all its fields, and one that is given to the game has any of them.
enum class Way { HEARD, GIVEN };

std::string typeName(const KataType& type, const std::string& name, Way way, std::string& classes);

/// Adds the class, after those of the structs in it.
std::string addClass(const KataType& record, const std::string& name, Way way,
                     std::string& classes) {
  std::string fields;
  for (const KataField& field : fieldsOf(record)) {
    const std::uint32_t kind = field.type->kind;
    const bool optional = way == Way::GIVEN || kind == OPTIONAL || kind == KATA_DATA;
    fields += fmt::format("---@field {}{} {}\n", field.name, optional ? "?" : "",
                          typeName(*field.type, name + '.' + field.name, way, classes));
  }
  classes += fmt::format("\n---@class (exact) {}\n{}", name, fields);
  return name;
}

std::string typeName(const KataType& type, const std::string& name, Way way, std::string& classes) {
  switch (type.kind) {
    case KATA_BOOL: return "boolean";
    case KATA_BYTE:
    case KATA_INT32:
    case KATA_INT64: return "integer";
    case KATA_FLOAT:
    case KATA_DOUBLE: return "number";
    case KATA_COLOR: return "kata.Color";
    case KATA_ENTITY: return "kata.Entity";
    case KATA_DATA:
    case NODE: return "any";
    case OPTIONAL: return typeName(*type.element, name, way, classes);
    case MAP: return fmt::format("table<string, {}>", typeName(*type.element, name, way, classes));
    case KATA_LIST:
    case VECTOR: return typeName(*type.element, name, way, classes) + "[]";
    case KATA_RECORD:
      return !isPoint(type)      ? addClass(type, name, way, classes)
             : way == Way::HEARD ? "kata.Vec2"
                                 : "kata.Point";
    case KATA_ENUMERATION: {
      std::vector<std::string> names;
      for (const KataEnumerator& it : enumeratorsOf(type))
        names.push_back(fmt::format(R"("{}")", it.name));
      return fmt::format("({})", fmt::join(names, "|"));
    }
    default: return "string";
  }
}

std::string annotationsOf(std::vector<KataEventType> events, const Bus& bus) {
  std::ranges::sort(events, {}, [](const KataEventType& it) { return std::string_view(it.name); });
  std::string classes;
  addClass(typeOf<CreatureSettings>(), "kata.CreatureSettings", Way::HEARD, classes);
  std::map<std::string, std::string> overloads; // by function
  std::map<std::string, std::string> names;     // by alias
  for (const KataEventType& event : events) {
    const auto overload = [&](const char* function, const std::string& rest) {
      overloads[function] += fmt::format("---@overload fun(event: \"{}\", {}\n", event.name, rest);
    };
    const auto list = [&](const char* alias) {
      names[alias] += fmt::format("---| \"{}\"\n", event.name);
    };
    const std::string heard =
        addClass(*event.type, fmt::format("kata.heard.{}", event.name), Way::HEARD, classes);
    overload("on", fmt::format("handler: fun(event: {}))", heard));
    list("Event");
    if (event.retained != 0) {
      overload("onWithdrawn", fmt::format("handler: fun(last: {}))", heard));
      overload("get", fmt::format("entity?: kata.Entity|string, tag?: string): {}?", heard));
      overload("all", fmt::format("entity?: kata.Entity): {}[]", heard));
      list("State");
    }
    if (bus.reachesBeyondPlaythrough(event.name)) continue;
    overload(
        event.retained != 0 ? "retain" : "publish",
        fmt::format("fields?: {})", addClass(*event.type, fmt::format("kata.given.{}", event.name),
                                             Way::GIVEN, classes)));
    list("Publishable");
  }
  std::string text(api);
  for (const auto& [function, lines] : overloads)
    text.insert(text.find(fmt::format("function kata.{}(", function)), lines);
  for (const auto& [alias, lines] : names)
    text += fmt::format("\n---@alias kata.{}\n---| string\n{}", alias, lines);
  return text + classes;
}

} // namespace

void offerAnnotations(Context& game) {
  const KataSurvey* survey = surveyOf(game.bus.host());
  if (!survey || survey->wantsSchema(survey->self, nullptr) == 0) return;
  const auto listed = game.bus.catalogue();
  std::vector events(listed.begin(), listed.end());
  std::ranges::copy(hearableEvents(), std::back_inserter(events));
  survey->file(survey->self, Text("kata.lua").raw(), Text(annotationsOf(events, game.bus)).raw());
}

} // namespace kata::lua
