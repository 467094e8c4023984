#pragma once

#include <kata/describe.hpp>
#include <kata/expression.hpp>

namespace kata::detail {

/// A field of an event that an expression fills in, each time that the event is published.
class ComputedField {
public:
  /// Whether what is written for a field of this type is an expression, and not a plain value.
  static bool isMeant(Node written, const KataType& type);
  /// Nothing if it has a mistake, which is reported. The field must outlive it.
  static std::optional<ComputedField> from(Node written, const KataType& type, void* field,
                                           const Vocabulary& vocabulary, Problems& problems);

  void fill(const Expression::Facts& facts);
  /// Whether it can be written down for later: an entity by its name, and text with its blanks
  /// filled.
  bool canWait() const { return type_->kind == KATA_ENTITY || hasBlanks_; }

private:
  ComputedField(Expression expression, const KataType& type, void* field)
      : expression_(std::move(expression)), type_(&type), field_(field) {}

  Expression expression_;
  const KataType* type_;
  void* field_;
  bool hasBlanks_ = false;
  std::string text_; ///< which a `Text` field points into
};

/// What a field of this type is to an expression; nothing for a list, a struct or the like.
std::optional<ValueType> valueTypeOf(const KataType& type);
/// The category whose names a field holds, as far as its type or its own name tells; or else empty.
std::string_view categoryOfField(std::string_view name, const KataType& type);
Value valueIn(const KataType& type, const void* field);

} // namespace kata::detail
