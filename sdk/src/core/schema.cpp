#include <kata/detail/extensions.hpp>
#include <kata/schema.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kata {
namespace {

using Json = nlohmann::ordered_json;
using namespace detail;

Json describe(const KataType& type);

/// The names as written are offered for completion, and any letter case passes.
Json describeEnumeration(const KataType& type) {
  Json names = Json::array();
  std::string pattern;
  for (const KataEnumerator& enumerator : enumeratorsOf(type)) {
    names.push_back(enumerator.name);
    if (!pattern.empty()) pattern += '|';
    for (const unsigned char c : std::string_view(enumerator.name))
      pattern += {'[', static_cast<char>(std::tolower(c)), static_cast<char>(std::toupper(c)), ']'};
  }
  return {{"anyOf", {{{"enum", names}}, {{"type", "string"}, {"pattern", "^(" + pattern + ")$"}}}}};
}

void addRule(const Rule& rule, Json& record) {
  Json& field = record["properties"][std::string(rule.field)];
  if (rule.required) record["required"].push_back(rule.field);
  if (rule.least != Rule{}.least)
    field[rule.excludesLeast ? "exclusiveMinimum" : "minimum"] = rule.least;
  if (rule.most != Rule{}.most) field["maximum"] = rule.most;
}

Json describeRecord(const KataType& type) {
  Json record{{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
  for (const KataField& field : fieldsOf(type))
    record["properties"][field.name] = describe(*field.type);
  if (type.local)
    for (const Rule& rule : as<Record>(type.local).rules) addRule(rule, record);
  // A base's rules are listed again for each struct that inherits them.
  if (record.contains("required")) {
    auto& names = record["required"].get_ref<Json::array_t&>();
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
  }
  return record;
}

Json describe(const KataType& type) {
  switch (type.kind) {
    case KATA_BOOL: return {{"type", "boolean"}};
    case KATA_BYTE: return {{"type", "integer"}, {"minimum", 0}, {"maximum", 255}};
    case KATA_INT32:
    case KATA_INT64: return {{"type", "integer"}};
    case KATA_FLOAT:
    case KATA_DOUBLE: return {{"type", "number"}};
    case KATA_COLOR: return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{2}){3,4}$"}};
    case KATA_ENUMERATION: return describeEnumeration(type);
    case KATA_ENTITY:
    case KATA_NAME:
    case KATA_TEXT:
    case STRING: return {{"type", {"string", "number", "boolean"}}};
    case KATA_RECORD: return describeRecord(type);
    case OPTIONAL: return describe(*type.element);
    case MAP: return {{"type", "object"}, {"additionalProperties", describe(*type.element)}};
    case KATA_LIST:
    case VECTOR: {
      const Json item = describe(*type.element);
      return {{"anyOf", {{{"type", "array"}, {"items", item}}, item}}};
    }
    default: return Json::object();
  }
}

} // namespace

std::string schemaOf(const KataType& type) {
  return describe(type).dump();
}

void describeFolder(Context& game, std::string_view folder, std::string_view schema) {
  if (const KataSurvey* survey = surveyOf(game.bus.host()))
    survey->folder(survey->self, Text(folder).raw(), Text(schema).raw());
}

} // namespace kata
