#pragma once

#include <kata/abi.h>

#include <compare>
#include <string>
#include <string_view>

namespace kata {

/// What `Name(text).id()` is, for constants.
constexpr KataName nameId(std::string_view text) {
  KataName hash = 0xcbf29ce484222325; // FNV-1a
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return text.empty() ? 0 : hash;
}

/// An interned identifier: eight bytes, free to copy and compare, the same in every plugin and
/// every run. Names hash and sort by their text. Their text is never freed, so use `Text` for
/// prose.
class Name {
public:
  constexpr Name() = default;
  Name(std::string_view text);
  Name(const char* text) : Name(std::string_view(text)) {}
  Name(const std::string& text) : Name(std::string_view(text)) {}

  static constexpr Name fromId(KataName id) {
    Name name;
    name.id_ = id;
    return name;
  }

  constexpr KataName id() const { return id_; }
  std::string_view text() const;
  std::string str() const { return std::string(text()); }
  constexpr explicit operator bool() const { return id_ != 0; }

  friend constexpr bool operator==(Name, Name) = default;
  friend std::strong_ordering operator<=>(Name a, Name b) {
    return a == b ? std::strong_ordering::equal : a.text() <=> b.text();
  }

private:
  KataName id_ = 0;
};

namespace detail {
/// In lower case, and empty for "none": the value of a KATA_OPEN_ENUM.
Name anyCaseName(std::string_view text);
KataName internName(KataText text);
KataText nameText(KataName name);
/// Joins this library's names to the kernel's, those made before it was created included.
void shareNames(const KataHost& host);
} // namespace detail

} // namespace kata

template <>
struct std::hash<kata::Name> {
  std::size_t operator()(kata::Name name) const noexcept { return name.id(); }
};
