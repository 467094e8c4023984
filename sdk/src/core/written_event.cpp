#include <kata/detail/written_event.hpp>

namespace kata::detail {

std::optional<WrittenEvent> WrittenEvent::from(Node node, const Bus& bus, Problems& problems) {
  const auto entries = node.entries();
  if (!node.isScalar() && entries.size() != 1) {
    problems.error(node, "this must be one event",
                   "write `name` or `name: {field: value}`, and put several in a list");
    return std::nullopt;
  }
  WrittenEvent event =
      node.isScalar() ? WrittenEvent{node} : WrittenEvent{entries[0].key, entries[0].value};
  for (const KataEventType& type : bus.catalogue())
    if (type.name == event.name.text()) event.type = type;
  return event;
}

std::optional<std::vector<std::uint64_t>> WrittenEvent::read(Reader& reader) const {
  std::vector<std::uint64_t> value(type->type->size / sizeof(std::uint64_t) + 1);
  setDefaults(*type->type, value.data());
  if (!reader.read(fields, *type->type, value.data(), name.text())) return std::nullopt;
  return value;
}

std::vector<std::string> eventNames(const Bus& bus) {
  std::vector<std::string> names;
  for (const KataEventType& type : bus.catalogue()) names.emplace_back(type.name);
  return names;
}

} // namespace kata::detail
