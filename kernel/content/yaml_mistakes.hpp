#pragma once
// Says what a person did wrong, where yaml-cpp says only what it expected.

#include <yaml-cpp/exceptions.h>

#include <optional>
#include <string_view>

namespace kata::kernel {

struct Refusal {
  YAML::Mark mark;
  std::string message;
  std::string remedy;
};

/// The bytes that yaml-cpp's marks count, or none if the text is UTF-16 or UTF-32.
std::string_view markedText(std::string_view text);
/// What is left of such text from a mark on.
std::string_view textFrom(std::string_view text, const YAML::Mark& mark);

Refusal explain(const YAML::Exception& error, std::string_view text);

/// yaml-cpp takes CR alone for no line ending, so a first comment would swallow the whole file.
std::optional<Refusal> loneReturn(std::string_view text);

/// yaml-cpp lets a quote that is never closed swallow the rest of the file. One that a later
/// quote closes is to blame only if the document has `failed`.
std::optional<Refusal> unclosedQuote(std::string_view text, const YAML::Mark& quote, bool failed);

} // namespace kata::kernel
