#include "kernel/content/yaml_mistakes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata::kernel {
namespace {

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view lineAt(std::string_view text, const YAML::Mark& mark) {
  const std::size_t at = text.size() - textFrom(text, mark).size();
  text.remove_prefix(text.substr(0, at).rfind('\n') + 1);
  return text.substr(0, text.find('\n'));
}

/// The sign, if the line's value starts with one that YAML keeps for itself.
std::string_view signAfterColon(std::string_view line, std::string_view signs) {
  for (std::size_t i = 2; i < line.size(); ++i)
    if (line.substr(i - 2, 2) == ": " && has(signs, line.substr(i, 1))) return line.substr(i, 1);
  return "";
}

} // namespace

std::string_view markedText(std::string_view text) {
  if (text.substr(0, 4).find('\0') != std::string_view::npos) return "";
  return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

std::string_view textFrom(std::string_view text, const YAML::Mark& mark) {
  return text.substr(std::min<std::size_t>(mark.pos, text.size()));
}

Refusal explain(const YAML::Exception& error, std::string_view text) {
  const YAML::Mark& mark = error.mark;
  const std::string_view line = lineAt(text, mark);
  if (error.msg.starts_with("invalid unicode"))
    return {mark, "a \\u escape here is half of a surrogate pair, which cannot be read",
            "write the character itself, or one \\U escape with eight digits"};
  if (error.msg.starts_with("unknown escape") || has(error.msg, "scanning hex"))
    return {mark, "a backslash in double quotes starts an escape, and this is not one",
            "use single quotes, or / in a path"};
  if (text.starts_with("```"))
    return {{}, "this starts with a Markdown code fence", "remove the ``` lines"};
  if (textFrom(text, mark).starts_with('?'))
    return {mark, "inside braces or brackets, a '?' ends text that has no quotes",
            "put the text with the '?' in quotes, as in {text: \"Where?\"}"};
  if (has(line.substr(0, line.find_first_not_of(" \t")), "\t") && !text.starts_with('{'))
    return {mark, "this line is indented with a tab", "indent with spaces"};
  if (has(text, ":\u00a0"))
    return {mark, "this is not valid YAML, and a colon in it is followed by a no-break space",
            "retype the spaces here and just above; text copied from a web page often has these"};
  if (const std::string_view sign = signAfterColon(line, "*>@%`"); !sign.empty())
    return {mark, "this is not valid YAML: " + error.msg,
            fmt::format("text that starts with {} needs quotes, as in \">=1.0\"", sign)};
  return {mark, "this is not valid YAML: " + error.msg,
          "check the indentation (spaces, not tabs), brackets and quotes here and just above; "
          "text that holds a colon or starts with a bracket needs quotes"};
}

std::optional<Refusal> loneReturn(std::string_view text) {
  YAML::Mark mark;
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    if (text[i] == '\n') ++mark.line;
    if (text[i] == '\r' && text[i + 1] != '\n' && text[i + 1] != '\r')
      return Refusal{mark, "this line ends in CR alone", "save the file with LF or CRLF endings"};
  }
  return std::nullopt;
}

std::optional<Refusal> unclosedQuote(std::string_view text, const YAML::Mark& quote, bool failed) {
  text = textFrom(text, quote);
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[0] == '"' ? text[i] == '\\' : text.substr(i, 2) == "''") {
      ++i;
    } else if (text[i] == text[0]) {
      const bool opensAnother = !has(" \t\r\n,]}", text.substr(i + 1, 1));
      if (failed && opensAnother && has(text.substr(0, i), "\n")) break;
      return std::nullopt;
    }
  }
  return Refusal{quote, "the quote that opens here is not closed on its line",
                 "add the closing quote"};
}

} // namespace kata::kernel
