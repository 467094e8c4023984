#include <kata/json.hpp>

#include <kata/format.hpp>

#include <nlohmann/json.hpp>

#include <charconv>

namespace kata {
namespace {

using Json = nlohmann::ordered_json;
using namespace detail;

Json encode(const KataType& type, const void* value);

/// The double that prints as the float does: 0.1, not 0.10000000149.
double widen(float value) {
  const std::string digits = fmt::to_string(value);
  double wide = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), wide);
  return wide;
}

/// Without the search for an earlier one of that key, which would be quadratic.
void append(Json& object, std::string key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

Json encodeNode(Node node) {
  if (!node) return nullptr;
  if (node.isScalar()) {
    // A plain scalar becomes a number or a boolean only if it would be written back the same.
    const Json plain = Json::parse(node.text(), nullptr, false);
    const bool typed = node.raw()->quoted == 0 && (plain.is_number() || plain.is_boolean());
    return typed && plain.dump() == node.text() ? plain : Json(node.text());
  }
  Json all = node.isMap() ? Json::object() : Json::array();
  for (const auto& [key, value] : node.entries())
    append(all, std::string(key.text()), encodeNode(value));
  if (node.isList())
    for (const Node item : node.items()) all.push_back(encodeNode(item));
  return all;
}

Json encodeData(Text data) {
  if (data.empty()) return nullptr;
  const Json parsed = Json::parse(data.view(), nullptr, false);
  return parsed.is_discarded() ? Json(data.view()) : parsed;
}

Json encodeContainer(const KataType& type, const void* value) {
  struct Filling {
    const KataType& type;
    Json json;
  } filling{type, type.kind == MAP ? Json::object() : type.kind == VECTOR ? Json::array() : Json()};
  const Visit add = [](void* visitor, const void* key, const void* item) {
    auto& [all, json] = as<Filling>(visitor);
    Json encoded = encode(*all.element, item);
    if (all.kind == MAP) {
      const Json name = encode(*as<Container>(all.local).key, key);
      append(json, name.is_string() ? name.get<std::string>() : name.dump(), std::move(encoded));
    } else if (all.kind == VECTOR) {
      json.push_back(std::move(encoded));
    } else {
      json = std::move(encoded);
    }
  };
  as<Container>(type.local).each(value, add, &filling);
  return filling.json;
}

Json encode(const KataType& type, const void* value) {
  switch (type.kind) {
    case KATA_BOOL: return as<std::uint8_t>(value) != 0;
    case KATA_BYTE: return as<std::uint8_t>(value);
    case KATA_INT32: return as<std::int32_t>(value);
    case KATA_INT64: return as<std::int64_t>(value);
    case KATA_FLOAT: return widen(as<float>(value));
    case KATA_DOUBLE: return as<double>(value);
    case KATA_COLOR: {
      const auto& [r, g, b, a] = as<Color>(value);
      return fmt::format("#{:02x}{:02x}{:02x}{:02x}", r, g, b, a);
    }
    case KATA_ENUMERATION: return enumeratorName(type, as<std::int32_t>(value));
    case KATA_ENTITY: return as<Entity>(value).id;
    case KATA_NAME: return as<Name>(value).text();
    case KATA_TEXT: return as<Text>(value).view();
    case KATA_DATA: return encodeData(as<Text>(value));
    case STRING: return as<std::string>(value);
    case NODE: return encodeNode(as<Node>(value));
    case KATA_LIST: {
      Json items = Json::array();
      const auto& list = as<KataList>(value);
      for (std::size_t i = 0; i < list.count; ++i)
        items.push_back(
            encode(*type.element, static_cast<const char*>(list.data) + i * type.element->size));
      return items;
    }
    case KATA_RECORD: {
      Json fields = Json::object();
      for (const KataField& field : fieldsOf(type))
        fields[field.name] = encode(*field.type, fieldIn(value, field));
      return fields;
    }
    default: return encodeContainer(type, value);
  }
}

} // namespace

std::string toJson(const KataType& type, const void* value) {
  return encode(type, value).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace kata
