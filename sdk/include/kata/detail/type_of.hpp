#pragma once
// Turns C++ types into KataType tables, so that all code which walks values is compiled once.

#include <kata/node.hpp>
#include <kata/rules.hpp>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>

#include <deque>
#include <map>
#include <optional>
#include <span>

namespace kata {

template <class T>
const KataType& typeOf();

template <class T>
concept OpenEnum = requires(const T* value) { kataCategory(value); };

namespace detail {

/// Kinds that own memory. They never cross the boundary.
enum OwningKind : std::uint32_t { STRING = 100, NODE, VECTOR, OPTIONAL, MAP };

using Visit = void (*)(void* visitor, const void* key, const void* value);

/// What `KataType::local` points to for a container.
struct Container {
  const KataType* key;
  void (*clear)(void* container);
  void* (*add)(void* container, const void* key);
  void (*each)(const void* container, Visit visit, void* visitor);
};

/// What `KataType::local` points to for a struct.
struct Record {
  std::deque<std::string> names;
  std::vector<KataField> fields;
  std::vector<Rule> rules;
  std::optional<std::uint32_t> sourceOffset;

  void addField(std::string_view name, const KataType& type, std::uint32_t offset);
  KataType type(std::uint32_t size, const void* defaults) const;
};

std::string_view enumeratorName(const KataType& type, std::int32_t value);
std::uint32_t offsetIn(const void* object, const void* member);

inline std::span<const KataField> fieldsOf(const KataType& type) {
  return {type.fields, type.count};
}
inline std::span<const KataEnumerator> enumeratorsOf(const KataType& type) {
  return {type.enumerators, type.count};
}
/// The category of an open enum; empty for any other type.
inline std::string_view categoryOf(const KataType& type) {
  return type.kind == KATA_NAME && type.count == 1 ? type.enumerators->name : "";
}

const KataField* findField(const KataType& type, std::string_view name);

inline void* fieldIn(void* record, const KataField& field) {
  return static_cast<char*>(record) + field.offset;
}
inline const void* fieldIn(const void* record, const KataField& field) {
  return static_cast<const char*>(record) + field.offset;
}
template <class T>
const T& as(const void* value) {
  return *static_cast<const T*>(value);
}
template <class T>
T& as(void* value) {
  return *static_cast<T*>(value);
}

template <class T>
inline constexpr std::uint32_t kindOf = 0;
template <>
inline constexpr std::uint32_t kindOf<bool> = KATA_BOOL;
template <>
inline constexpr std::uint32_t kindOf<std::uint8_t> = KATA_BYTE;
template <>
inline constexpr std::uint32_t kindOf<std::int32_t> = KATA_INT32;
template <>
inline constexpr std::uint32_t kindOf<std::int64_t> = KATA_INT64;
template <>
inline constexpr std::uint32_t kindOf<float> = KATA_FLOAT;
template <>
inline constexpr std::uint32_t kindOf<double> = KATA_DOUBLE;
template <>
inline constexpr std::uint32_t kindOf<Color> = KATA_COLOR;
template <>
inline constexpr std::uint32_t kindOf<Entity> = KATA_ENTITY;
template <>
inline constexpr std::uint32_t kindOf<Name> = KATA_NAME;
template <>
inline constexpr std::uint32_t kindOf<Text> = KATA_TEXT;
template <>
inline constexpr std::uint32_t kindOf<Data> = KATA_DATA;
template <>
inline constexpr std::uint32_t kindOf<std::string> = STRING;
template <>
inline constexpr std::uint32_t kindOf<Node> = NODE;
template <class T>
inline constexpr std::uint32_t kindOf<List<T>> = KATA_LIST;
template <class T>
inline constexpr std::uint32_t kindOf<std::vector<T>> = VECTOR;
template <class T>
inline constexpr std::uint32_t kindOf<std::optional<T>> = OPTIONAL;
template <class K, class T>
inline constexpr std::uint32_t kindOf<std::map<K, T>> = MAP;

/// Its own, and not those of its bases.
template <class T>
using Members = boost::describe::describe_members<T, boost::describe::mod_public>;
template <class T>
using Bases = boost::describe::describe_bases<T, boost::describe::mod_public>;

/// Whether a copy of the bytes is a copy of the value.
template <class T>
constexpr bool isFlat() {
  if constexpr (boost::describe::has_describe_members<T>::value) {
    return []<template <class...> class L, class... B, template <class...> class K, class... M>(
               L<B...>, K<M...>) {
      return (isFlat<typename B::type>() && ...) &&
             (isFlat<std::remove_cvref_t<decltype(std::declval<T>().*M::pointer)>>() && ...);
    }(Bases<T>{}, Members<T>{});
  } else {
    return kindOf<T> < KATA_TEXT;
  }
}

/// A field of a struct, or with no name a base, where it lies in the struct's defaults.
struct Part {
  const char* name;
  const KataType& (*type)();
  const void* at;
};

/// Each plugin compiles `recordType` for every struct that it uses, so that only lists, and this
/// does the work. `source` may be null.
KataType recordOf(const void* defaults, std::uint32_t size, std::initializer_list<Part> parts,
                  std::span<const Rule> rules, const Node* source);

template <class T, template <class...> class L, class... B, template <class...> class K, class... M>
KataType recordType(L<B...>, K<M...>) {
  static const T defaults{};
  std::span<const Rule> rules;
  if constexpr (requires { T::rules; }) rules = T::rules;
  const Node* source = nullptr;
  if constexpr (requires { requires std::is_same_v<decltype(T::source), Node>; })
    source = &defaults.source;
  return recordOf(
      &defaults, sizeof(T),
      {Part{nullptr, typeOf<typename B::type>, static_cast<const typename B::type*>(&defaults)}...,
       Part{M::name, typeOf<std::remove_cvref_t<decltype(defaults.*M::pointer)>>,
            &(defaults.*M::pointer)}...},
      rules, source);
}

template <class T>
KataType enumType() {
  static_assert(sizeof(T) == sizeof(std::int32_t), "a described enum is as wide as an int");
  static constexpr auto values = []<template <class...> class L, class... V>(L<V...>) {
    return std::array{KataEnumerator{V::name, static_cast<std::int32_t>(V::value)}...};
  }(boost::describe::describe_enumerators<T>{});
  return {.kind = KATA_ENUMERATION,
          .size = sizeof(T),
          .count = values.size(),
          .enumerators = values.data()};
}

template <class T>
KataType openEnumType() {
  static_assert(std::is_same_v<std::underlying_type_t<T>, KataName>,
                "an open enum is declared `enum class Type : KataName`");
  // The values that code knows are bare numbers until their text has been seen.
  []<template <class...> class L, class... V>(L<V...>) {
    (anyCaseName(V::name), ...);
  }(boost::describe::describe_enumerators<T>{});
  static constexpr KataEnumerator category{kataCategory(static_cast<T*>(nullptr))};
  return {.kind = KATA_NAME, .size = sizeof(T), .count = 1, .enumerators = &category};
}

/// What `KataType::local` points to for a `Written`.
struct WrittenForm {
  std::string (*schema)();
};

template <class T>
KataType containerType() {
  static Container container{nullptr,
                             [](void* all) {
                               if constexpr (kindOf<T> == OPTIONAL)
                                 as<T>(all).reset();
                               else
                                 as<T>(all).clear();
                             },
                             [](void* all, [[maybe_unused]] const void* key) -> void* {
                               if constexpr (kindOf<T> == MAP)
                                 return &as<T>(all)[as<typename T::key_type>(key)];
                               else if constexpr (kindOf<T> == VECTOR)
                                 return &as<T>(all).emplace_back();
                               else
                                 return &as<T>(all).emplace();
                             },
                             [](const void* all, Visit visit, void* visitor) {
                               if constexpr (kindOf<T> == MAP) {
                                 for (const auto& [key, value] : as<T>(all))
                                   visit(visitor, &key, &value);
                               } else if constexpr (kindOf<T> == VECTOR) {
                                 for (const auto& value : as<T>(all))
                                   visit(visitor, nullptr, &value);
                               } else if (as<T>(all)) {
                                 visit(visitor, nullptr, &*as<T>(all));
                               }
                             }};
  KataType type{.kind = kindOf<T>, .size = sizeof(T), .local = &container};
  if constexpr (kindOf<T> == MAP) {
    using Key = typename T::key_type;
    static_assert(kindOf<Key> == STRING || kindOf<Key> == KATA_NAME || kindOf<Key> == KATA_ENTITY,
                  "a described map's key is a std::string, a Name or an Entity");
    container.key = &typeOf<Key>();
    type.element = &typeOf<typename T::mapped_type>();
  } else {
    type.element = &typeOf<typename T::value_type>();
  }
  return type;
}

template <class T>
KataType makeType() {
  if constexpr (kindOf<T> >= VECTOR) {
    return containerType<T>();
  } else if constexpr (kindOf<T> == KATA_LIST) {
    return {.kind = KATA_LIST,
            .size = sizeof(T),
            .element = &typeOf<std::remove_cvref_t<decltype(*T{}.begin())>>()};
  } else if constexpr (kindOf<T> != 0) {
    return {.kind = kindOf<T>, .size = sizeof(T)};
  } else if constexpr (std::is_base_of_v<Node, T>) {
    static constexpr WrittenForm form{T::schema};
    return {.kind = NODE, .size = sizeof(T), .local = &form};
  } else if constexpr (OpenEnum<T>) {
    return openEnumType<T>();
  } else if constexpr (std::is_enum_v<T>) {
    static_assert(boost::describe::has_describe_enumerators<T>::value,
                  "describe this enum with KATA_ENUM");
    return enumType<T>();
  } else {
    static_assert(
        boost::describe::has_describe_members<T>::value,
        "describe this struct with KATA_STRUCT; <kata/describe.hpp> lists what else fits");
    return recordType<T>(Bases<T>{}, Members<T>{});
  }
}

} // namespace detail

template <class T>
const KataType& typeOf() {
  static const KataType type = detail::makeType<T>();
  return type;
}

} // namespace kata
