#include <kata/detail/type_of.hpp>

namespace kata::detail {

void Record::addField(std::string_view name, const KataType& type, std::uint32_t offset) {
  if (name.ends_with('_')) name.remove_suffix(1);
  fields.push_back({names.emplace_back(name).c_str(), &type, offset});
}

KataType Record::type(std::uint32_t size, const void* defaults) const {
  return {.kind = KATA_RECORD,
          .size = size,
          .count = static_cast<std::uint32_t>(fields.size()),
          .fields = fields.data(),
          .defaults = defaults,
          .local = this};
}

std::string_view enumeratorName(const KataType& type, std::int32_t value) {
  for (const KataEnumerator& enumerator : enumeratorsOf(type))
    if (enumerator.value == value) return enumerator.name;
  return "";
}

std::uint32_t offsetIn(const void* object, const void* member) {
  return static_cast<std::uint32_t>(static_cast<const char*>(member) -
                                    static_cast<const char*>(object));
}

const KataField* findField(const KataType& type, std::string_view name) {
  for (const KataField& field : fieldsOf(type))
    if (field.name == name) return &field;
  return nullptr;
}

} // namespace kata::detail
