#include "computed_field.hpp"

#include <kata/blanks.hpp>
#include <kata/detail/scalars.hpp>

#include <algorithm>
#include <cmath>

namespace kata::detail {
namespace {

template <class T>
void store(void* field, double number) {
  constexpr double most = std::is_same_v<T, std::uint8_t> ? 255 : 1e9;
  const double kept = std::clamp(number, std::is_signed_v<T> ? -most : 0, most);
  as<T>(field) = static_cast<T>(std::is_integral_v<T> ? std::round(kept) : kept);
}

} // namespace

std::optional<ValueType> valueTypeOf(const KataType& type) {
  if (type.kind >= KATA_BYTE && type.kind <= KATA_DOUBLE) return ValueType::NUMBER;
  switch (type.kind) {
    case KATA_BOOL: return ValueType::TRUTH;
    case KATA_ENTITY: return ValueType::ENTITY;
    case KATA_ENUMERATION:
    case KATA_NAME:
    case KATA_TEXT: return ValueType::TEXT;
    default: return std::nullopt;
  }
}

std::string_view categoryOfField(std::string_view name, const KataType& type) {
  using Held = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Held, 7> known{{{"weapon", "weapons"},
                                       {"via", "means"},
                                       {"damageType", "damageTypes"},
                                       {"faction", "factions"},
                                       {"kind", "kinds"},
                                       {"itemId", "items"},
                                       {"roomId", "rooms"}}};
  const auto* found = std::ranges::find(known, name, &Held::first);
  return type.kind == KATA_NAME && found != known.end() ? found->second : categoryOf(type);
}

Value valueIn(const KataType& type, const void* field) {
  switch (type.kind) {
    case KATA_BOOL: return as<bool>(field) ? 1.0 : 0.0;
    case KATA_ENTITY: return as<Entity>(field);
    case KATA_ENUMERATION: return std::string(enumeratorName(type, as<std::int32_t>(field)));
    case KATA_NAME: return as<Name>(field).str();
    case KATA_TEXT: return as<Text>(field).str();
    default: return numberIn(type, field).value_or(0);
  }
}

// Text for players has only its blanks worked out, and one plain word is more likely a slip than a
// fact.
bool ComputedField::isMeant(Node written, const KataType& type) {
  const std::string_view text = written.text();
  if (!valueTypeOf(type)) return false;
  if (Blanks::areIn(text)) return true;
  if (type.kind == KATA_TEXT) return false;
  if (valueTypeOf(type) == ValueType::TEXT) return text.starts_with('$');
  return text.find_first_of("$( ") != std::string_view::npos;
}

std::optional<ComputedField> ComputedField::from(Node written, const KataType& type, void* field,
                                                 const Vocabulary& vocabulary, Problems& problems) {
  std::string_view text = written.text();
  const ValueType wanted = valueTypeOf(type).value_or(ValueType::TEXT);
  const bool hasBlanks = Blanks::areIn(text);
  std::optional<Expression> parsed;
  if (hasBlanks && wanted == ValueType::TEXT) {
    parsed.emplace(wanted, [blanks = Blanks(text, written, vocabulary, problems),
                            shown = type.kind == KATA_TEXT](const Expression::Facts& facts) {
      return Value(shown ? blanks.translated(facts) : blanks.fill(facts));
    });
  } else {
    if (text.starts_with('{') && text.ends_with('}')) text = text.substr(1, text.size() - 2);
    parsed = Expression::parse(text, written, wanted, vocabulary, problems);
  }
  if (!parsed) return std::nullopt;
  ComputedField made(std::move(*parsed), type, field);
  made.hasBlanks_ = hasBlanks;
  return made;
}

void ComputedField::fill(const Expression::Facts& facts) {
  const Value value = expression_.evaluate(facts);
  switch (type_->kind) {
    case KATA_BOOL: as<bool>(field_) = isTrue(value); break;
    case KATA_BYTE: store<std::uint8_t>(field_, numberOf(value)); break;
    case KATA_INT32: store<std::int32_t>(field_, numberOf(value)); break;
    case KATA_INT64: store<std::int64_t>(field_, numberOf(value)); break;
    case KATA_FLOAT: store<float>(field_, numberOf(value)); break;
    case KATA_DOUBLE: store<double>(field_, numberOf(value)); break;
    case KATA_ENTITY: as<Entity>(field_) = entityOf(value); break;
    case KATA_TEXT: as<Text>(field_) = text_ = textOf(value); break;
    default: parseScalar(textOf(value), *type_, field_);
  }
}

} // namespace kata::detail
