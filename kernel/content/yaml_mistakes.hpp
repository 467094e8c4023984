#pragma once
// Says what a person did wrong, where yaml-cpp says only what it expected, or reads something that
// was not meant. Each `refuse` throws a `Malformed` if it finds its mistake.

#include "kernel/content/tree.hpp"

#include <yaml-cpp/exceptions.h>

#include <optional>

namespace kata::kernel {

Place placeOf(const YAML::Mark& mark);
/// The bytes that yaml-cpp's marks count, or none if it has to decode the text first.
std::string_view markedText(std::string_view text);
/// What is left of such text from a mark on.
std::string_view textFrom(std::string_view text, const YAML::Mark& mark);

Malformed explain(const YAML::Exception& error, std::string_view text);

/// yaml-cpp takes CR alone for no line ending, so a first comment would swallow the whole file.
void refuseLoneReturn(std::string_view text);
/// yaml-cpp scans to the end of a bracket before it says anything, at 250 bytes for each within.
void refuseRunawayBrackets(std::string_view text);
/// yaml-cpp lets a quote that is never closed swallow the rest of the file. One that a later
/// quote closes is to blame only if the document has `failed`.
void refuseUnclosedQuote(std::string_view text, const YAML::Mark& quote, bool failed);

/// As in `when: !met.singer`.
void refuseTag(std::string_view text, const YAML::Mark& mark, const std::string& tag);
/// As in `color: #ff0000`, for a key that has no value.
void refuseLostValue(std::string_view text, const YAML::Mark& mark, std::string_view key);
/// As in `- #ff0000`. The mark is that of what follows the empty entry.
void refuseLostEntry(std::string_view text, const YAML::Mark& next);
/// As in `text: My #1 fan` and `[50, 1,000]`, for a value with no quotes.
void refuseMisreadValue(std::string_view text, const YAML::Mark& mark, std::string_view value,
                        std::string_view key);

} // namespace kata::kernel
