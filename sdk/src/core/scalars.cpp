#include <kata/detail/scalars.hpp>

#include <kata/problems.hpp>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

namespace kata::detail {
namespace {

bool sameWord(std::string_view a, std::string_view b) {
  return std::ranges::equal(
      a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

template <class T, class... Base>
bool parseAll(std::string_view text, T& value, Base... base) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  return error == std::errc() && end == text.data() + text.size();
}

template <class T>
bool parseNumber(std::string_view text, void* value) {
  if (text.starts_with('+')) text.remove_prefix(1);
  if constexpr (std::is_integral_v<T>) { // 3.0 is whole, but 3.000 may be three thousand
    if (text.ends_with(".000")) return false;
    const std::size_t last = text.find_last_not_of('0');
    if (last != std::string_view::npos && text[last] == '.') text = text.substr(0, last);
  }
  T number{};
  if (!parseAll(text, number) || !std::isfinite(static_cast<double>(number))) return false;
  as<T>(value) = number;
  return true;
}

bool parseBool(std::string_view text, bool& value) {
  const auto is = [&](std::string_view word) { return sameWord(text, word); };
  const bool yes = is("true") || is("yes") || is("on");
  if (!yes && !is("false") && !is("no") && !is("off")) return false;
  value = yes;
  return true;
}

bool parseColor(std::string_view text, Color& color) {
  std::uint32_t bits = 0;
  if ((text.size() != 7 && text.size() != 9) || text[0] != '#' ||
      !parseAll(text.substr(1), bits, 16))
    return false;
  if (text.size() == 7) bits = bits << 8 | 0xff;
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
  color = {byte(24), byte(16), byte(8), byte(0)};
  return true;
}

bool parseEnumerator(std::string_view text, const KataType& type, std::int32_t& value) {
  for (const KataEnumerator& enumerator : enumeratorsOf(type)) {
    if (!sameWord(text, enumerator.name)) continue;
    value = enumerator.value;
    return true;
  }
  return false;
}

} // namespace

bool parseScalar(std::string_view text, const KataType& type, void* value) {
  switch (type.kind) {
    case KATA_BOOL: return parseBool(text, as<bool>(value));
    case KATA_BYTE: return parseNumber<std::uint8_t>(text, value);
    case KATA_INT32: return parseNumber<std::int32_t>(text, value);
    case KATA_INT64: return parseNumber<std::int64_t>(text, value);
    case KATA_FLOAT: return parseNumber<float>(text, value);
    case KATA_DOUBLE: return parseNumber<double>(text, value);
    case KATA_ENTITY: return parseNumber<KataEntity>(text, value);
    case KATA_COLOR: return parseColor(text, as<Color>(value));
    case KATA_ENUMERATION: return parseEnumerator(text, type, as<std::int32_t>(value));
    case KATA_NAME:
      as<Name>(value) = categoryOf(type).empty() ? Name(text) : anyCaseName(text);
      return true;
    case KATA_TEXT: as<Text>(value) = text; return true;
    case STRING: as<std::string>(value) = text; return true;
    default: return false;
  }
}

std::string expectation(const KataType& type) {
  switch (type.kind) {
    case KATA_BOOL: return "true or false";
    case KATA_BYTE: return "a whole number from 0 to 255";
    case KATA_INT32: return "a whole number, within 2 billion of zero";
    case KATA_INT64: return "a whole number";
    case KATA_FLOAT:
    case KATA_DOUBLE: return "a finite number";
    case KATA_COLOR: return "a colour";
    case KATA_ENUMERATION: return "one of its named values";
    case KATA_ENTITY: return "an entity";
    case KATA_RECORD:
    case MAP: return "keys with values";
    default: return "text";
  }
}

std::string remedyFor(const KataType& type, Node found) {
  if (found.text().ends_with('%') && (type.kind == KATA_FLOAT || type.kind == KATA_DOUBLE))
    return "write a share, as in 0.25 for 25% or 1.5 for 150%";
  switch (type.kind) {
    case KATA_BOOL: return "write true or false";
    case KATA_BYTE:
    case KATA_INT32:
    case KATA_INT64: return "write digits alone, as in 3";
    case KATA_FLOAT:
    case KATA_DOUBLE: return "write digits with a point, and no comma or unit, as in 1.5";
    case KATA_COLOR: return R"(write "#rrggbb" or "#rrggbbaa", in quotes)";
    case KATA_ENTITY: return "write the name of an entity that is known here, such as $player";
    case KATA_ENUMERATION: {
      std::vector<std::string> names;
      for (const KataEnumerator& enumerator : enumeratorsOf(type))
        names.emplace_back(enumerator.name);
      return suggest(found.text(), names);
    }
    case KATA_RECORD:
    case MAP: return "write `key: value` lines, indented, with a space after each colon";
    default: return "put it in quotes if it holds a colon or starts with a bracket";
  }
}

std::optional<double> numberIn(const KataType& type, const void* value) {
  switch (type.kind) {
    case KATA_BYTE: return as<std::uint8_t>(value);
    case KATA_INT32: return as<std::int32_t>(value);
    case KATA_INT64: return static_cast<double>(as<std::int64_t>(value));
    case KATA_FLOAT: return as<float>(value);
    case KATA_DOUBLE: return as<double>(value);
    default: return std::nullopt;
  }
}

} // namespace kata::detail
