#include <kata/detail/type_of.hpp>

#include <algorithm>
#include <mutex>

namespace kata::detail {
namespace {

/// It lasts as long as the library. A type may first be used on the thread that writes to disk.
Record& newRecord() {
  static std::mutex mutex;
  static std::deque<Record> records;
  const std::scoped_lock lock(mutex);
  return records.emplace_back();
}

} // namespace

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

KataType recordOf(const void* defaults, std::uint32_t size, std::initializer_list<Part> parts,
                  std::span<const Rule> rules, const Node* source) {
  Record& record = newRecord();
  for (const Part& part : parts) {
    const KataType& type = part.type();
    const std::uint32_t offset = offsetIn(defaults, part.at);
    if (part.name) {
      record.addField(part.name, type, offset);
      const std::string_view name = record.names.back();
      const auto hidden = std::ranges::find(record.fields, name, &KataField::name); // a base's
      if (hidden + 1 != record.fields.end()) record.fields.erase(hidden);
      continue;
    }
    for (const KataField& field : fieldsOf(type))
      record.fields.push_back({field.name, field.type, offset + field.offset});
    std::ranges::copy(as<Record>(type.local).rules, std::back_inserter(record.rules));
  }
  std::ranges::copy(rules, std::back_inserter(record.rules));
  if (source) record.sourceOffset = offsetIn(defaults, source);
  return record.type(size, defaults);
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
