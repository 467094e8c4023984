#pragma once
// One declaration tells the bus, the content reader, traces and saves what a struct holds. Write it
// after the struct, in the same namespace. A trailing underscore is dropped from a field's name,
// so that `goto_` can stand for the key `goto`. A struct has at most 52 fields.
//
// Events hold bool, uint8_t, int32_t, int64_t, float, double, Color, Entity, Name, Text, Data,
// List, and described enums and structs. Content and plugin state own their memory instead: for
// Text, Data and List they use std::string, Node, std::vector, std::optional and std::map.

#include <kata/detail/type_of.hpp>

#define KATA_DETAIL_UNPACK(...) __VA_ARGS__

/// KATA_STRUCT(Vec2, (x, y));
#define KATA_STRUCT(Type, Fields) BOOST_DESCRIBE_STRUCT(Type, (), Fields) static_assert(true)

/// A struct with the fields and rules of a described base, and then its own.
#define KATA_STRUCT_EXTENDS(Type, Base, Fields)                                                    \
  BOOST_DESCRIBE_STRUCT(Type, (Base), Fields) static_assert(true)

/// KATA_ENUM(Layer, (FLOOR, AIR)); content may write the names in any letter case.
#define KATA_ENUM(Type, Values) KATA_DETAIL_ENUM(Type, KATA_DETAIL_UNPACK Values)
#define KATA_DETAIL_ENUM(Type, ...) BOOST_DESCRIBE_ENUM(Type, __VA_ARGS__) static_assert(true)

/// An enum that content extends: any name of the category is a value, in any letter case, and the
/// reader mentions each that it reads. The enumerators are those that code knows.
///
///   enum class Effect : KataName { NONE, BURN = nameId("burn") };
///   KATA_OPEN_ENUM(Effect, "effects", (NONE, BURN));
#define KATA_OPEN_ENUM(Type, category, Values)                                                     \
  [[maybe_unused]] constexpr const char* kataCategory(const Type*) {                               \
    return category;                                                                               \
  }                                                                                                \
  KATA_ENUM(Type, Values)

/// KATA_EVENT(StartDialogue, "startDialogue", 1, (dialogueId, npc, modal));
/// Appending a field or an enumerator is compatible both ways; anything else needs a new version.
#define KATA_EVENT(Type, name, version, Fields)                                                    \
  KATA_DETAIL_EVENT(Type, name, version, false, Fields)

/// An event that is retained: kept until withdrawn, one for each publisher and, where the struct
/// has them, each value of its fields `Entity entity` and `Name tag`.
#define KATA_STATE(Type, name, version, Fields) KATA_DETAIL_EVENT(Type, name, version, true, Fields)

/// Follows the KATA_EVENT or KATA_STATE of one that reaches beyond the playthrough: to save slots,
/// settings, the player's input, files, the set of plugins or the program itself. Content cannot
/// publish it. Libraries, scenarios and the console can.
#define KATA_BEYOND_PLAYTHROUGH(Type)                                                              \
  [[maybe_unused]] constexpr void kataBeyondPlaythrough(const Type*) {}                            \
  static_assert(true)

/// Follows the KATA_EVENT of one that asks for something, so that `katabasis check` warns if it is
/// published and no plugin that is on serves it.
#define KATA_REQUEST(Type)                                                                         \
  [[maybe_unused]] constexpr void kataRequest(const Type*) {}                                      \
  static_assert(true)

#define KATA_DETAIL_EVENT(Type, name, version, retained, Fields)                                   \
  [[maybe_unused]] constexpr ::kata::EventIdentity kataIdentity(const Type*) {                     \
    return {name, version, retained};                                                              \
  }                                                                                                \
  KATA_STRUCT(Type, Fields)

namespace kata {

struct EventIdentity {
  const char* name;
  std::uint32_t version;
  bool retained;
};

template <class T>
concept Event = requires(const T* event) { kataIdentity(event); };

template <Event E>
inline constexpr EventIdentity identityOf = kataIdentity(static_cast<E*>(nullptr));

template <class T>
concept State = Event<T> && identityOf<T>.retained;

namespace detail {

/// What every declaration of the event adds to its uses.
template <Event E>
inline constexpr std::uint32_t traitsOf =
    (requires(const E* event) { kataBeyondPlaythrough(event); } ? KATA_BEYOND : 0) |
    (requires(const E* event) { kataRequest(event); } ? KATA_ASKS : 0);

} // namespace detail

template <Event E>
KataEventType eventTypeOf() {
  static_assert(std::is_trivially_copyable_v<E>,
                "an event owns no memory: use Text for std::string and List for std::vector");
  return {identityOf<E>.name, identityOf<E>.version, identityOf<E>.retained, &typeOf<E>()};
}

/// The name of a described enum's value, or "" if it has none.
template <class T>
  requires std::is_enum_v<T>
std::string_view enumName(T value) {
  const KataType& type = typeOf<T>();
  if constexpr (OpenEnum<T>)
    return Name::fromId(static_cast<KataName>(value)).text();
  else
    return detail::enumeratorName(type, static_cast<std::int32_t>(value));
}

/// The value of an open enum that has this name: `named<Effect>("venom")`.
template <OpenEnum T>
T named(std::string_view name) {
  return static_cast<T>(detail::anyCaseName(name).id());
}

} // namespace kata
