#include <kata/detail/extensions.hpp>
#include <kata/schema.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kata {
namespace {

using Json = nlohmann::ordered_json;
using namespace detail;

Json describe(const KataType& type);

/// Matches any of the words, in any letter case.
std::string patternOf(const std::vector<std::string_view>& words) {
  std::string pattern;
  for (const std::string_view word : words) {
    if (!pattern.empty()) pattern += '|';
    for (const unsigned char c : word)
      pattern += {'[', static_cast<char>(std::tolower(c)), static_cast<char>(std::toupper(c)), ']'};
  }
  return "^(" + pattern + ")$";
}

/// The reader also takes any such value in quotes, and an empty one for none.
Json scalar(const char* type, const std::string& pattern) {
  return {{"type", {type, "string", "null"}}, {"pattern", pattern}};
}

Json integer() {
  return scalar("integer", R"(^[+-]?[0-9]+(\.0*)?$)");
}

/// The names as written are offered for completion.
Json describeEnumeration(const KataType& type) {
  std::vector<std::string_view> names;
  for (const KataEnumerator& enumerator : enumeratorsOf(type)) names.emplace_back(enumerator.name);
  return {{"anyOf",
           {{{"enum", names}},
            {{"type", Json::array({"string", "null"})}, {"pattern", patternOf(names)}}}}};
}

void addRule(const Rule& rule, Json& record) {
  Json& field = record["properties"][std::string(rule.field)];
  if (rule.required) record["required"].push_back(rule.field);
  if (rule.least != Rule{}.least)
    field[rule.excludesLeast ? "exclusiveMinimum" : "minimum"] = rule.least;
  if (rule.most != Rule{}.most) field["maximum"] = rule.most;
}

Json describeRecord(const KataType& type) {
  Json record{{"type", Json::array({"object", "null"})},
              {"properties", Json::object()},
              {"additionalProperties", false}};
  for (const KataField& field : fieldsOf(type))
    record["properties"][field.name] = describe(*field.type);
  if (type.local)
    for (const Rule& rule : as<Record>(type.local).rules)
      if (!rule.field.empty()) addRule(rule, record);
  // A base's rules are listed again for each struct that inherits them.
  if (record.contains("required")) {
    auto& names = record["required"].get_ref<Json::array_t&>();
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
  }
  return record;
}

/// Only a colour that stands alone cannot be left empty.
Json orNothing(const KataType& type) {
  Json schema = describe(type);
  if (type.kind == KATA_COLOR) schema["type"] = Json::array({"string", "null"});
  return schema;
}

Json describe(const KataType& type) {
  switch (type.kind) {
    case KATA_BOOL:
      return scalar("boolean", patternOf({"true", "false", "yes", "no", "on", "off"}));
    case KATA_BYTE: {
      Json byte = integer();
      byte.update({{"minimum", 0}, {"maximum", 255}});
      return byte;
    }
    case KATA_INT32:
    case KATA_INT64: return integer();
    case KATA_FLOAT:
    case KATA_DOUBLE:
      return scalar("number", R"(^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$)");
    case KATA_COLOR: return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{2}){3,4}$"}};
    case KATA_ENUMERATION: return describeEnumeration(type);
    case KATA_ENTITY:
    case KATA_NAME:
    case KATA_TEXT:
    case STRING: return {{"type", {"string", "number", "boolean", "null"}}};
    case KATA_RECORD: return describeRecord(type);
    case NODE:
      return type.local ? Json::parse(as<WrittenForm>(type.local).schema()) : Json::object();
    case OPTIONAL: return orNothing(*type.element);
    case MAP:
      return {{"type", Json::array({"object", "null"})},
              {"additionalProperties", orNothing(*type.element)}};
    case KATA_LIST:
    case VECTOR: {
      const Json item = orNothing(*type.element);
      return {{"anyOf", {{{"type", "array"}, {"items", item}}, item}}};
    }
    default: return Json::object();
  }
}

void requireNothing(Json& schema) {
  schema.erase("required");
  if (schema.contains("properties"))
    for (Json& field : schema["properties"]) requireNothing(field);
}

} // namespace

std::string schemaOf(const KataType& type) {
  return describe(type).dump();
}

std::string schemaOfChanges(const KataType& type, std::span<const std::string_view> further,
                            bool open) {
  Json schema = describe(type);
  requireNothing(schema);
  for (const std::string_view key : further)
    schema["properties"][std::string(key)] = Json::object();
  schema["additionalProperties"] = open;
  return schema.dump();
}

std::string schemaOfChoice(std::string_view key, std::span<const NamedType> choices) {
  Json any = Json::array();
  for (const auto& [name, type] : choices) {
    Json choice = describe(*type);
    choice["properties"][std::string(key)] = {{"const", name}};
    choice["properties"]["id"] = Json::object(); // by which a patch finds it
    choice["required"].push_back(key);
    any.push_back(std::move(choice));
  }
  return Json{{"anyOf", any}}.dump();
}

bool isSurveyed(const Context& game) {
  return surveyOf(game.bus.host()) != nullptr;
}

void describeFolder(Context& game, std::string_view folder, std::string_view schema) {
  if (const KataSurvey* survey = surveyOf(game.bus.host()))
    survey->folder(survey->self, Text(folder).raw(), Text(schema).raw());
}

} // namespace kata
