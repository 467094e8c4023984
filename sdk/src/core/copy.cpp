#include <kata/detail/copy.hpp>

#include <kata/detail/type_of.hpp>

#include <algorithm>
#include <cstring>

namespace kata::detail {
namespace {

void* copyBytes(const void* bytes, std::size_t size, Arena& arena) {
  return size == 0 ? nullptr : std::memcpy(arena.allocate(size), bytes, size);
}

/// Replaces all that `value` borrows with copies.
void copyBorrowed(const KataType& type, void* value, Arena& arena) {
  if (type.kind == KATA_TEXT || type.kind == KATA_DATA) {
    auto& text = as<KataText>(value);
    text.data = static_cast<const char*>(copyBytes(text.data, text.size, arena));
  } else if (type.kind == KATA_LIST) {
    auto& list = as<KataList>(value);
    list.data = copyValues(*type.element, list.data, list.count, arena);
  } else if (type.kind == KATA_RECORD) {
    for (const KataField& field : fieldsOf(type))
      copyBorrowed(*field.type, fieldIn(value, field), arena);
  }
}

std::size_t sizeOfBorrowed(const KataType& type, const void* value) {
  if (type.kind == KATA_TEXT || type.kind == KATA_DATA) return as<KataText>(value).size;
  if (type.kind == KATA_LIST)
    return sizeOfValues(*type.element, as<KataList>(value).data, as<KataList>(value).count);
  std::size_t size = 0;
  if (type.kind == KATA_RECORD)
    for (const KataField& field : fieldsOf(type))
      size += sizeOfBorrowed(*field.type, fieldIn(value, field));
  return size;
}

/// `out` already holds its defaults.
void convert(const KataType& from, const void* value, const KataType& to, void* out, Arena& arena) {
  if (to.kind == KATA_RECORD) {
    for (std::uint32_t i = 0; i < std::min(from.count, to.count); ++i)
      convert(*from.fields[i].type, fieldIn(value, from.fields[i]), *to.fields[i].type,
              fieldIn(out, to.fields[i]), arena);
  } else if (to.kind == KATA_LIST) {
    const auto& list = as<KataList>(value);
    as<KataList>(out) = {convertValues(*from.element, list.data, list.count, *to.element, arena),
                         list.count};
  } else if (to.kind != KATA_ENUMERATION || !enumeratorName(to, as<std::int32_t>(value)).empty()) {
    std::memcpy(out, value, to.size);
  }
}

bool equalLists(const KataType& element, const KataList& a, const KataList& b) {
  if (a.count != b.count) return false;
  for (std::size_t at = 0; at < a.count * element.size; at += element.size)
    if (!equalValues(element, static_cast<const char*>(a.data) + at,
                     static_cast<const char*>(b.data) + at))
      return false;
  return true;
}

} // namespace

void Arena::grow(std::size_t size) {
  while (used_ < blocks_.size() && blocks_[used_].size() < size) ++used_;
  if (used_ == blocks_.size())
    blocks_.emplace_back(std::max(size, blocks_.empty() ? 0 : blocks_.back().size() * 2));
  next_ = blocks_[used_].data();
  left_ = blocks_[used_++].size();
}

bool isFlat(const KataType& type) {
  if (type.kind != KATA_RECORD) return type.kind < KATA_TEXT;
  return std::ranges::all_of(fieldsOf(type), [](const KataField& f) { return isFlat(*f.type); });
}

std::size_t sizeOfValues(const KataType& type, const void* values, std::size_t count) {
  std::size_t size = count * type.size;
  if (!isFlat(type))
    for (std::size_t i = 0; i < count; ++i)
      size += sizeOfBorrowed(type, static_cast<const char*>(values) + i * type.size);
  return size;
}

void* copyValues(const KataType& type, const void* values, std::size_t count, Arena& arena) {
  void* copy = copyBytes(values, count * type.size, arena);
  if (!isFlat(type))
    for (std::size_t i = 0; i < count; ++i)
      copyBorrowed(type, static_cast<char*>(copy) + i * type.size, arena);
  return copy;
}

void* convertValues(const KataType& from, const void* values, std::size_t count, const KataType& to,
                    Arena& arena) {
  auto* converted = static_cast<char*>(arena.allocate(count * to.size));
  for (std::size_t i = 0; i < count; ++i) {
    setDefaults(to, converted + i * to.size);
    convert(from, static_cast<const char*>(values) + i * from.size, to, converted + i * to.size,
            arena);
  }
  return converted;
}

void setDefaults(const KataType& type, void* value) {
  if (type.defaults)
    std::memcpy(value, type.defaults, type.size);
  else
    std::memset(value, 0, type.size);
}

bool equalValues(const KataType& type, const void* a, const void* b) {
  switch (type.kind) {
    case KATA_TEXT:
    case KATA_DATA: return Text(as<KataText>(a)) == Text(as<KataText>(b));
    case KATA_LIST: return equalLists(*type.element, as<KataList>(a), as<KataList>(b));
    case KATA_RECORD:
      return std::ranges::all_of(fieldsOf(type), [&](const KataField& field) {
        return equalValues(*field.type, fieldIn(a, field), fieldIn(b, field));
      });
    default: return std::memcmp(a, b, type.size) == 0;
  }
}

} // namespace kata::detail
