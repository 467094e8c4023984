#include "kernel/bus/layouts.hpp"

#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>
#include <cstring>

namespace kata::kernel {
namespace {

using namespace detail;

/// What two declarations say about one field.
struct Disagreement {
  std::string field;
  std::string first;
  std::string second;
  bool outdated = false; ///< the second has a closed enum that has since been opened
};

std::string kindName(const KataType& type) {
  constexpr std::array names{"",      "bool",   "byte",  "int32",   "int64",
                             "float", "double", "Color", "an enum", "Entity",
                             "Name",  "Text",   "Data",  "a List",  "a struct"};
  return names.at(type.kind);
}

bool wellFormed(const KataType* type, int depth = 0) {
  if (!type || type->kind == 0 || type->kind > KATA_RECORD || type->size == 0 || depth > 16)
    return false;
  if (type->kind == KATA_LIST) return wellFormed(type->element, depth + 1);
  return type->kind != KATA_RECORD || std::ranges::all_of(fieldsOf(*type), [&](const KataField& f) {
           return f.name && wellFormed(f.type, depth + 1) && f.offset + f.type->size <= type->size;
         });
}

std::string defaultOf(const KataType& record, const KataField& field) {
  const std::vector<std::uint64_t> zeros(record.size);
  return toJson(*field.type, fieldIn(record.defaults ? record.defaults : zeros.data(), field));
}

/// Compares what the two have in common. A struct's defaults are judged field by field, in its own
/// type, since one of the two may be longer.
std::optional<Disagreement> compare(const KataType& a, const KataType& b, const std::string& path) {
  if (a.kind != b.kind)
    return Disagreement{path, "as " + kindName(a), "as " + kindName(b),
                        b.kind == KATA_ENUMERATION && !categoryOf(a).empty()};
  if (a.kind == KATA_NAME) return std::nullopt;
  if (a.kind == KATA_LIST) return compare(*a.element, *b.element, path + "[]");
  for (std::uint32_t i = 0; i < std::min(a.count, b.count); ++i) {
    if (a.kind == KATA_ENUMERATION) {
      const auto show = [&](const KataType& type) {
        return fmt::format("with {} = {}", type.enumerators[i].name, type.enumerators[i].value);
      };
      if (show(a) != show(b)) return Disagreement{path, show(a), show(b)};
      continue;
    }
    const KataField& x = a.fields[i];
    const KataField& y = b.fields[i];
    const std::string field = path.empty() ? x.name : path + '.' + x.name;
    if (std::strcmp(x.name, y.name) != 0)
      return Disagreement{field, fmt::format("as field {}", i + 1),
                          fmt::format("with '{}' in its place", y.name)};
    if (auto inner = compare(*x.type, *y.type, field)) return inner;
    if (x.type->kind != KATA_RECORD && defaultOf(a, x) != defaultOf(b, y))
      return Disagreement{field, "with the default " + defaultOf(a, x),
                          "with the default " + defaultOf(b, y)};
  }
  return std::nullopt;
}

void report(const Disagreement& fault, Name first, Name second, const KataEventType& event,
            Problems& problems) {
  if (fault.outdated)
    return problems.error(
        {},
        fmt::format("{} was built for an older version, and must be rebuilt: '{}' of the event "
                    "'{}' is now a name",
                    second, fault.field, event.name),
        "rebuild it against this version's SDK, or ask its authors for a new build");
  problems.error(
      {},
      fmt::format("{0} and {1} disagree about the event '{2}' version {3}: {0} declares '{4}' "
                  "{5}, and {1} {6}",
                  first, second, event.name, event.version, fault.field, fault.first, fault.second),
      "build both against one header; any change but an appended field needs a new version");
}

/// Of two types that agree.
bool identical(const KataType& a, const KataType& b) {
  if (a.size != b.size || a.count != b.count) return false;
  if (a.kind == KATA_LIST) return identical(*a.element, *b.element);
  return a.kind != KATA_RECORD ||
         std::ranges::equal(fieldsOf(a), fieldsOf(b), [](const KataField& x, const KataField& y) {
           return x.offset == y.offset && identical(*x.type, *y.type);
         });
}

void markFields(const KataType& type, std::uint8_t* mask) {
  if (type.kind != KATA_RECORD)
    std::fill_n(mask, type.size, 255);
  else
    for (const KataField& field : fieldsOf(type)) markFields(*field.type, mask + field.offset);
}

std::optional<std::uint32_t> offsetOf(const KataType& type, const char* name, KataKind kind) {
  const KataField* field = findField(type, name);
  return field && field->type->kind == kind ? std::optional(field->offset) : std::nullopt;
}

} // namespace

const Layout* Layouts::declare(const KataEventType& event, Name declarer, Problems& problems) {
  if (!event.name || !wellFormed(event.type) || event.type->kind != KATA_RECORD) {
    problems.error({},
                   fmt::format("{} declares the event '{}' with a field that cannot cross the bus",
                               declarer, event.name ? event.name : ""),
                   "an event is a struct of the kinds listed in <kata/describe.hpp>");
    return nullptr;
  }
  const auto [known, added] = channelIds_.try_emplace({event.name, event.version},
                                                      static_cast<std::uint32_t>(channels_.size()));
  if (added) channels_.emplace_back();
  for (const Layout* other : channels_[known->second]) {
    auto fault = compare(other->type(), *event.type, "");
    const auto manner = [](const KataEventType& e) {
      return e.retained != 0 ? "as state" : "as a plain event";
    };
    if (other->event.retained != event.retained)
      fault = {event.name, manner(other->event), manner(event)};
    if (!fault && identical(other->type(), *event.type)) return other;
    if (!fault) continue;
    report(*fault, other->declarer, declarer, event, problems);
    return nullptr;
  }

  Layout& layout = layouts_.emplace_back(
      Layout{.id = static_cast<std::uint32_t>(byId_.size() + 1),
             .channel = known->second,
             .size = event.type->size,
             .event = {copy(event.name), event.version, event.retained, copy(*event.type)},
             .declarer = declarer,
             .flat = isFlat(*event.type),
             .entityOffset = offsetOf(*event.type, "entity", KATA_ENTITY),
             .tagOffset = offsetOf(*event.type, "tag", KATA_NAME)});
  layout.mask.resize(layout.size);
  markFields(layout.type(), layout.mask.data());
  byId_.push_back(&layout);
  channels_[layout.channel].push_back(&layout);
  return &layout;
}

std::vector<KataEventType> Layouts::catalogue() const {
  std::vector<KataEventType> events;
  for (const auto& [identity, channel] : channelIds_) {
    if (!events.empty() && events.back().name == identity.first) events.pop_back();
    events.push_back(longest(channel));
  }
  return events;
}

std::vector<KataEventType> Layouts::versions(std::string_view event) const {
  std::vector<KataEventType> events;
  for (auto it = channelIds_.lower_bound({std::string(event), 0});
       it != channelIds_.end() && it->first.first == event; ++it)
    events.insert(events.begin(), longest(it->second));
  return events;
}

const KataEventType& Layouts::longest(std::uint32_t channel) const {
  const auto length = [](const Layout* it) { return std::pair(it->type().count, it->size); };
  return std::ranges::max(channels_[channel], {}, length)->event;
}

const char* Layouts::copy(const char* text) {
  const std::size_t size = std::strlen(text) + 1;
  return static_cast<const char*>(std::memcpy(arena_.allocate(size), text, size));
}

// A plugin's own description goes when it is unloaded.
const KataType* Layouts::copy(const KataType& type) {
  auto* own = new (arena_.allocate(sizeof(KataType))) KataType{type.kind, type.size};
  if (type.kind == KATA_LIST) own->element = copy(*type.element);
  if (type.kind == KATA_ENUMERATION || type.kind == KATA_NAME) {
    auto* values =
        static_cast<KataEnumerator*>(arena_.allocate(type.count * sizeof(KataEnumerator)));
    for (const KataEnumerator& e : enumeratorsOf(type))
      values[own->count++] = {copy(e.name), e.value};
    own->enumerators = values;
  }
  if (type.kind == KATA_RECORD) {
    auto* fields = static_cast<KataField*>(arena_.allocate(type.count * sizeof(KataField)));
    for (const KataField& f : fieldsOf(type))
      fields[own->count++] = {copy(f.name), copy(*f.type), f.offset};
    own->fields = fields;
    if (type.defaults) own->defaults = copyValues(type, type.defaults, 1, arena_);
  }
  return own;
}

} // namespace kata::kernel
