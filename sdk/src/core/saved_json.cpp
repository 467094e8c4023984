#include "saved_json.hpp"

#include <kata/definitions.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kata::detail {
namespace {

using Json = nlohmann::json;

const KataType& unwrapped(const KataType& type) {
  const KataType* inner = &type;
  while (inner->kind == OPTIONAL) inner = inner->element;
  return *inner;
}

bool isList(const KataType& type) {
  return type.kind == VECTOR || type.kind == KATA_LIST;
}

/// A save may hold something under both the old name and the new.
void pour(const Json& from, Json& into) {
  if (into.is_null())
    into = from;
  else if (into.is_number_integer() && from.is_number_integer())
    into = into.get<std::int64_t>() + from.get<std::int64_t>();
  else if (into.is_array() && from.is_array())
    into.insert(into.end(), from.begin(), from.end());
}

void rename(const Bus& bus, std::string_view category, Json& names) {
  if (names.is_string()) {
    names = currentName(bus, category, names.get_ref<const std::string&>()).text();
  } else if (names.is_array()) {
    for (Json& name : names)
      if (name.is_string()) rename(bus, category, name);
  } else if (names.is_object()) {
    Json renamed = Json::object();
    for (const auto& [name, value] : names.items())
      pour(value, renamed[currentName(bus, category, name).str()]);
    names = std::move(renamed);
  }
}

/// Calls `visit(type, json)` for every struct in the value, outermost first.
template <class Visit>
void eachRecord(const KataType& outer, Json& json, const Visit& visit) {
  const KataType& type = unwrapped(outer);
  if (type.kind == KATA_RECORD && json.is_object()) {
    visit(type, json);
    for (const KataField& field : fieldsOf(type))
      if (json.contains(field.name)) eachRecord(*field.type, json[field.name], visit);
  } else if ((type.kind == MAP && json.is_object()) || (isList(type) && json.is_array())) {
    for (Json& item : json) eachRecord(*type.element, item, visit);
  }
}

Json knownPart(const KataType& type, Json json) {
  eachRecord(type, json, [](const KataType& record, Json& fields) {
    std::erase_if(fields.get_ref<Json::object_t&>(),
                  [&](const auto& it) { return !findField(record, it.first); });
  });
  return json;
}

void addUnknown(const KataType& outer, const Json& old, Json& fresh);

/// An entry is the same one if it has that `id`, or all its old values. Failing that it is the one
/// in its old place, unless the list has changed in length.
void addUnknownToList(const KataType& element, const Json& old, Json& fresh) {
  std::vector<bool> taken(fresh.size());
  std::vector<std::size_t> changed;
  for (std::size_t from = 0; from < old.size(); ++from) {
    const Json known = knownPart(element, old[from]);
    const auto same = [&](std::size_t to) {
      if (taken[to] || !known.is_object() || !fresh[to].is_object()) return false;
      if (known.contains("id")) return fresh[to].value("id", Json()) == known["id"];
      Json overlaid = fresh[to];
      overlaid.update(known, true);
      return overlaid == fresh[to];
    };
    std::size_t step = 0;
    while (step < fresh.size() && !same((from + step) % fresh.size())) ++step;
    if (step < fresh.size()) {
      taken[(from + step) % fresh.size()] = true;
      addUnknown(element, old[from], fresh[(from + step) % fresh.size()]);
    } else if (!known.contains("id") && old.size() == fresh.size()) {
      changed.push_back(from);
    }
  }
  for (const std::size_t place : changed)
    if (!taken[place]) addUnknown(element, old[place], fresh[place]);
}

void addUnknown(const KataType& outer, const Json& old, Json& fresh) {
  const KataType& type = unwrapped(outer);
  if (old.type() != fresh.type()) return;
  if (isList(type) && old.is_array() && knownPart(type, old) != old)
    addUnknownToList(*type.element, old, fresh);
  if ((type.kind != KATA_RECORD && type.kind != MAP) || !old.is_object()) return;
  for (const auto& [key, value] : old.items()) {
    const KataField* field = type.kind == MAP ? nullptr : findField(type, key);
    if (type.kind == KATA_RECORD && !field)
      fresh[key] = value;
    else if (fresh.contains(key))
      addUnknown(field ? *field->type : *type.element, value, fresh[key]);
  }
}

} // namespace

SiftedSection sift(const Bus& bus, const KataType& type, std::string_view json) {
  Json whole = Json::parse(json);
  eachRecord(type, whole, [&bus](const KataType& record, Json& fields) {
    for (const Rule& rule : as<Record>(record.local).rules)
      if (const auto field = fields.find(rule.field);
          !rule.category.empty() && field != fields.end())
        rename(bus, rule.category, *field);
  });
  const Json known = knownPart(type, whole);
  return {known.dump(), known == whole ? "" : whole.dump()};
}

std::string withUnknownFields(const KataType& type, std::string_view json, std::string_view whole) {
  Json fresh = Json::parse(json);
  addUnknown(type, Json::parse(whole), fresh);
  return fresh.dump();
}

} // namespace kata::detail
