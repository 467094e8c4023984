#pragma once
// Text for players is written, published and saved in English, and is translated as it is filled
// or shown. `Canvas::write`, `KeyNames::expand` and `Conditions::filled` translate too, and what
// has been translated once is never translated again.

#include <kata/describe.hpp>

#include <utility>

namespace kata {

/// The code of the player's language, such as `en` or `pt_BR`. It may change in any tick.
Name language();

/// In the player's language, or else as it is. A `context` tells two meanings of one text apart.
std::string translate(std::string_view english, std::string_view context = {});
/// Each in the player's language, with commas between them.
std::string translatedList(std::span<const std::string> english);

using BlankValues = List<std::pair<std::string_view, Text>>;

/// Translates the words and the values, and fills the blanks: fill("{count} left", {{"count",
/// "3"}}). The value of `count` picks the plural form. No value is searched for blanks.
std::string fill(std::string_view words, BlankValues values);
/// The same with nothing translated, for text that is saved, or is translated as a whole.
std::string fillAsWritten(std::string_view words, BlankValues values);

/// Words whose English depends on `count`: `{one: "An obol", other: "{count} obols"}`.
struct Plural {
  std::string one;
  std::string other;

  static constexpr std::array rules{required("one"), required("other")};
};
KATA_STRUCT(Plural, (one, other));

std::string fill(const Plural& words, BlankValues values);

/// zero, one, two, few, many or other: what the player's language calls the form for this number.
std::string_view pluralClass(std::uint64_t count);

} // namespace kata
