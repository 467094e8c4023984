#include "console/completion.hpp"

#include <kata/definitions.hpp>
#include <kata/events/kernel.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>

#include <cctype>

namespace kata::devtools {
namespace {

/// A map or a list that the caret is inside.
struct Level {
  const KataType* type = nullptr; ///< null if it is not known
  std::string key;                ///< of the value being typed
  std::vector<std::string> used;

  bool isList() const { return type && type->kind == KATA_LIST; }
  const KataType* valueType() const {
    if (!type || isList()) return type ? type->element : nullptr;
    for (const KataField& field : std::span(type->fields, type->fields ? type->count : 0))
      if (field.name == key) return field.type;
    return nullptr;
  }
};

/// Follows flow-style YAML to its end. Returns the innermost level, and moves `word` to the start
/// of the last word. Nothing inside a quote, or after the last brace.
std::optional<Level> follow(std::string_view line, std::size_t& word, const KataType& event) {
  std::vector<Level> levels{{&event}};
  word = std::min(line.find_first_not_of(" {", word), line.size());
  for (std::size_t i = word; i < line.size(); ++i) {
    const char c = line[i];
    if ((c == '"' || c == '\'') && i == word) i = line.find(c, i + 1);
    if (i == std::string_view::npos) return std::nullopt;
    Level& level = levels.back();
    if (c == ':' && level.key.empty())
      level.used.push_back(level.key = line.substr(word, i - word));
    if (c == ',') level.key.clear();
    if (c == '{' || c == '[') levels.push_back({level.valueType()});
    if (c == '}' || c == ']') levels.pop_back();
    if (levels.empty()) return std::nullopt;
    if (std::string_view(":,{[").find(c) != std::string_view::npos || (c == ' ' && i == word))
      word = i + 1;
  }
  return levels.back();
}

std::string describe(const KataType& type) {
  switch (type.kind) {
    case KATA_BOOL: return "true or false";
    case KATA_FLOAT:
    case KATA_DOUBLE: return "a number";
    case KATA_COLOR: return "a colour, as in \"#ff8000\"";
    case KATA_ENUMERATION: return "one of its named values";
    case KATA_ENTITY: return "an entity: its number, $player, $new or $last";
    case KATA_NAME: return "a name";
    case KATA_TEXT: return "text, in quotes if it holds a comma or a colon";
    case KATA_DATA: return "any value";
    case KATA_LIST: return "a list in [ ], of " + describe(*type.element);
    case KATA_RECORD: return "fields in { }";
    default: return "a whole number";
  }
}

/// A field `kind` takes what is defined as `kinds`, and so for any other category.
std::vector<std::string> namesFor(const Bus& bus, const std::string& field) {
  if (field != "plugin") return definedNames(bus, field + 's');
  std::vector<std::string> names;
  for (const PluginInfo& plugin : bus.all<PluginInfo>()) names.push_back(plugin.tag.str());
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> valuesOf(const Bus& bus, const KataType& type, const std::string& field) {
  if (type.kind == KATA_BOOL) return {"true", "false"};
  if (type.kind == KATA_ENTITY) return {"$new", "$player", "$last"};
  if (type.kind == KATA_NAME) return namesFor(bus, field);
  std::vector<std::string> values;
  if (type.kind == KATA_ENUMERATION)
    for (const KataEnumerator& value : std::span(type.enumerators, type.count))
      values.emplace_back(value.name);
  return values;
}

} // namespace

void Completion::offer(std::string_view line, std::string word) {
  if (lowerCase(word).starts_with(lowerCase(line.substr(from)))) words.push_back(std::move(word));
}

std::string Completion::shared() const {
  std::string start = words.empty() ? "" : words.front();
  for (const std::string& word : words)
    start.erase(std::ranges::mismatch(start, word).in1, start.end());
  return start;
}

Completion completeEvent(const Bus& bus, std::string_view line, std::size_t start) {
  const auto events = bus.catalogue();
  const std::size_t end = line.find_first_of(" :{", start);
  Completion completion{start};
  if (end == std::string_view::npos) {
    for (const KataEventType& event : events) completion.offer(line, event.name + std::string(" "));
    return completion;
  }
  const auto event =
      std::ranges::find(events, line.substr(start, end - start), &KataEventType::name);
  if (event == events.end()) return completion;

  completion.from = line[end] == ':' ? end + 1 : end;
  const std::optional<Level> level = follow(line, completion.from, *event->type);
  if (!level || !level->type) return completion;
  if (const KataType* type = level->valueType()) {
    completion.hint =
        level->isList() ? describe(*type) : fmt::format("{}: {}", level->key, describe(*type));
    if (line[completion.from - 1] == ':') return completion; // YAML wants a space first
    for (std::string& value : valuesOf(bus, *type, level->key))
      completion.offer(line, std::move(value));
  } else if (level->key.empty() && level->type->kind == KATA_RECORD) {
    for (const KataField& field : std::span(level->type->fields, level->type->count))
      if (std::ranges::count(level->used, field.name) == 0)
        completion.offer(line, field.name + std::string(": "));
  }
  return completion;
}

} // namespace kata::devtools
