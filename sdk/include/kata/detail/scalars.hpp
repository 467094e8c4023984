#pragma once
// The text of one scalar, as a value of a described type.

#include <kata/describe.hpp>

namespace kata::detail {

/// Whether the text was a valid number, boolean, colour, enumerator, entity id, name or string.
bool parseScalar(std::string_view text, const KataType& type, void* value);
/// What a value of this type is, for a message: "a whole number".
std::string expectation(const KataType& type);
/// How to write one in place of `found`.
std::string remedyFor(const KataType& type, Node found);
std::optional<double> numberIn(const KataType& type, const void* value);

} // namespace kata::detail
