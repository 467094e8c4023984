#pragma once
// What an event's fields are made of, besides numbers, enums and described structs.

#include <kata/name.hpp>

#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace kata {

/// The id of a thing in the game. Ids are never reused; the default is no entity.
struct Entity {
  KataEntity id = 0;

  constexpr explicit operator bool() const { return id != 0; }
  friend constexpr auto operator<=>(Entity, Entity) = default;
};

/// In content: "#rrggbb" or "#rrggbbaa", in quotes.
struct Color {
  std::uint8_t r = 255;
  std::uint8_t g = 255;
  std::uint8_t b = 255;
  std::uint8_t a = 255;

  /// This colour with its opacity multiplied by `opacity`, from 0 to 1.
  constexpr Color faded(float opacity) const {
    const float kept = opacity > 1 ? 1 : opacity > 0 ? opacity : 0;
    return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * kept)};
  }
  friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color transparent{0, 0, 0, 0};

/// Borrowed UTF-8. Publishing copies it; a handler may use it until it returns.
class Text {
public:
  constexpr Text() = default;
  constexpr Text(std::string_view text) : raw_{text.data(), text.size()} {}
  constexpr Text(const char* text) : Text(std::string_view(text)) {}
  Text(const std::string& text) : Text(std::string_view(text)) {}
  constexpr Text(KataText raw) : raw_(raw) {}

  constexpr std::string_view view() const { return {raw_.data, raw_.size}; }
  constexpr KataText raw() const { return raw_; }
  std::string str() const { return std::string(view()); }
  constexpr bool empty() const { return raw_.size == 0; }
  friend constexpr bool operator==(Text a, Text b) { return a.view() == b.view(); }

private:
  KataText raw_{nullptr, 0};
};

/// A borrowed document that only its receiver understands. Make one with `toJson`, and read it
/// with `Content::read`. Scenarios and traces show it in place, as YAML or JSON.
struct Data {
  Text json;
};

/// A borrowed array. Publishing copies it; a handler may use it until it returns.
template <class T>
class List {
public:
  constexpr List() = default;
  constexpr List(const T* first, std::size_t count) : data_(first), count_(count) {}
  /// Only for use inside the call that publishes: the braces' array ends with the statement.
  constexpr List(std::initializer_list<T> items) : List(std::data(items), items.size()) {}
  template <class Range>
    requires std::is_convertible_v<decltype(std::data(std::declval<const Range&>())), const T*>
  constexpr List(const Range& items) : List(std::data(items), std::size(items)) {}

  constexpr const T* begin() const { return data_; }
  constexpr const T* end() const { return data_ + count_; }
  constexpr std::size_t size() const { return count_; }
  constexpr bool empty() const { return count_ == 0; }
  constexpr const T& operator[](std::size_t index) const { return data_[index]; }
  constexpr bool contains(const T& wanted) const {
    for (const T& item : *this)
      if (item == wanted) return true;
    return false;
  }

private:
  const T* data_ = nullptr;
  std::size_t count_ = 0;
};

} // namespace kata

template <>
struct std::hash<kata::Entity> {
  std::size_t operator()(kata::Entity entity) const noexcept { return entity.id; }
};
