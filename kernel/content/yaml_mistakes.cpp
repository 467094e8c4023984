#include "kernel/content/yaml_mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <kata/detail/scalars.hpp>
#include <kata/text.hpp>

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

constexpr std::string_view digits = "0123456789";
constexpr int mostQuoted = 60;
constexpr std::size_t nearby = 512; // no search goes further, so that reading stays linear

std::string_view afterBlanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// The word that follows, if it starts a comment that has no space after its '#'.
std::string_view hashWord(std::string_view rest) {
  rest = afterBlanks(rest).substr(0, nearby);
  if (!rest.starts_with('#')) return "";
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
  return word.find_first_not_of('#') == std::string_view::npos ? "" : firstCells(word, mostQuoted);
}

/// A value with no quotes may be folded over several lines.
std::string_view afterValue(std::string_view from, std::string_view value) {
  std::size_t at = 0;
  for (const char c : value)
    if (c != ' ' && c != '\n')
      at = std::min(from.substr(0, at + nearby).find(c, at), at + nearby) + 1;
  return from.substr(std::min(at, from.size()));
}

/// After a number, a name or a path, `#word` is taken for the comment that YAML says it is.
bool readsOn(std::string_view value, std::string_view key, std::string_view hash) {
  if (key == "text" || key == "title" || key == "label" || key == "description") return true;
  double number = 0;
  bool truth = false;
  if (detail::parseScalar(value, typeOf<double>(), &number) ||
      detail::parseScalar(value, typeOf<bool>(), &truth))
    return false;
  const auto first = static_cast<unsigned char>(value[0]);
  const bool capitalised =
      std::isupper(first) != 0 &&
      std::ranges::any_of(value, [](unsigned char c) { return std::islower(c) != 0; });
  const bool dotted = value.find_first_of("./") != std::string_view::npos;
  if (value.starts_with("not ")) value.remove_prefix(4);
  return has(value, " ") || (capitalised && key == "name") || first >= 0x80 ||
         (!dotted && has(digits, hash.substr(1, 1)));
}

/// Its length with both quotes, or npos if it is never closed.
std::size_t quotedLength(std::string_view text) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[0] == '"' ? text[i] == '\\' : text.substr(i, 2) == "''")
      ++i;
    else if (text[i] == text[0])
      return i + 1;
  }
  return std::string_view::npos;
}

Place placeIn(std::string_view text, std::size_t offset) {
  text = text.substr(0, offset);
  return {static_cast<std::uint32_t>(std::ranges::count(text, '\n') + 1),
          static_cast<std::uint32_t>(offset - text.rfind('\n'))};
}

void refuseHashValue(std::string_view text, std::string_view rest, std::string_view subject) {
  const std::string_view word = hashWord(rest);
  if (word.empty()) return;
  throw Malformed{
      placeIn(text, word.begin() - text.begin()),
      fmt::format("{} has no value, since YAML takes '{}' for a comment", subject, word),
      fmt::format("put it in quotes, as in \"{}\"; if it is a comment, put a space after the #",
                  word)};
}

} // namespace

Place placeOf(const YAML::Mark& mark) {
  return {static_cast<std::uint32_t>(mark.line + 1), static_cast<std::uint32_t>(mark.column + 1)};
}

std::string_view markedText(std::string_view text) {
  return text.substr(0, 4).find('\0') == std::string_view::npos ? text : "";
}

std::string_view textFrom(std::string_view text, const YAML::Mark& mark) {
  return text.substr(std::min<std::size_t>(mark.pos, text.size()));
}

Malformed explain(const YAML::Exception& error, std::string_view text) {
  const Place mark = placeOf(error.mark);
  const std::string_view line = lineAt(text, error.mark);
  if (error.msg.starts_with("invalid unicode"))
    return {mark, "a \\u escape here is half of a surrogate pair, which cannot be read",
            "write the character itself, or one \\U escape with eight digits"};
  if (error.msg.starts_with("unknown escape") || has(error.msg, "scanning hex"))
    return {mark, "a backslash in double quotes starts an escape, and this is not one",
            "use single quotes, or / in a path"};
  if (text.starts_with("```"))
    return {{}, "this starts with a Markdown code fence", "remove the ``` lines"};
  if (textFrom(text, error.mark).starts_with('?'))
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

void refuseLoneReturn(std::string_view text) {
  for (std::size_t i = 0; i + 1 < text.size(); ++i)
    if (text[i] == '\r' && text[i + 1] != '\n' && text[i + 1] != '\r')
      throw Malformed{{placeIn(text, i).line, 1},
                      "this line ends in CR alone",
                      "save the file with LF or CRLF endings"};
}

void refuseRunawayBrackets(std::string_view text) {
  constexpr std::size_t beyondDoubt = 5000; // a bracket in prose counts too
  std::size_t depth = 0;
  std::size_t tooDeep = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const std::string_view before = i == 0 ? " " : text.substr(i - 1, 1);
    if (c == '[' || c == '{') {
      if (depth++ == Documents::deepestNesting) tooDeep = i;
      if (depth > beyondDoubt) throw nestedTooDeep(placeIn(text, tooDeep));
    } else if ((c == ']' || c == '}') && depth > 0) {
      --depth;
    } else if (c == '#' && has(" \t\n", before)) {
      i = std::min(text.find('\n', i), text.size());
    } else if ((c == '"' || c == '\'') && depth > 0 && has(" \t\n[{,:", before)) {
      i += std::min(quotedLength(text.substr(i)), text.size()) - 1;
    }
  }
}

void refuseUnclosedQuote(std::string_view text, const YAML::Mark& quote, bool failed) {
  text = textFrom(text, quote);
  if (!text.starts_with('"') && !text.starts_with('\'')) return;
  if (const std::size_t length = quotedLength(text); length != std::string_view::npos) {
    const bool opensAnother = !has(" \t\r\n,]}", text.substr(length, 1));
    if (!failed || !opensAnother || !has(text.substr(0, length), "\n")) return;
  }
  throw Malformed{placeOf(quote), "the quote that opens here is not closed on its line",
                  "add the closing quote"};
}

void refuseTag(std::string_view text, const YAML::Mark& mark, const std::string& tag) {
  constexpr std::string_view core = "tag:yaml.org,2002:";
  constexpr std::array harmless{"str", "int", "float", "bool", "map", "seq"};
  if (tag.starts_with(core) && std::ranges::count(harmless, tag.substr(core.size())) != 0) return;
  const std::string_view rest = textFrom(text, mark);
  if (tag == "?" || (tag == "!" && !rest.starts_with('!'))) return;
  const std::string_view name = afterBlanks(rest.substr(rest.starts_with('!') ? 1 : 0));
  throw Malformed{
      placeOf(mark), "YAML takes a '!' at the start of a value for a tag, and leaves it out",
      fmt::format("put text that starts with '!' in quotes; for a condition write `not {}`",
                  firstCells(name.substr(0, name.find_first_of(" ,]}\r\n")), mostQuoted))};
}

void refuseLostValue(std::string_view text, const YAML::Mark& mark, std::string_view key) {
  const std::string_view rest = afterValue(textFrom(text, mark), key);
  const std::size_t colon = rest.find_first_not_of("\"' ");
  if (colon != std::string_view::npos && rest[colon] == ':')
    refuseHashValue(text, rest.substr(colon + 1), fmt::format("'{}'", key));
}

void refuseLostEntry(std::string_view text, const YAML::Mark& next) {
  std::string_view before = text.substr(0, text.size() - textFrom(text, next).size());
  before.remove_prefix(before.size() - std::min(before.size(), nearby));
  while (!before.empty()) {
    const std::size_t start = before.substr(0, before.size() - 1).rfind('\n') + 1;
    const std::string_view line = afterBlanks(before.substr(start));
    if (line.starts_with("- ")) return refuseHashValue(text, line.substr(1), "this entry");
    if (!has("#\r\n", line.substr(0, 1))) return;
    before = before.substr(0, start);
  }
}

void refuseMisreadValue(std::string_view text, const YAML::Mark& mark, std::string_view value,
                        std::string_view key) {
  const std::string_view from = textFrom(text, mark);
  if (from.empty() || value.empty()) return;
  const std::string_view hash = hashWord(afterValue(from, value));
  if (!hash.empty() && readsOn(value, key, hash))
    throw Malformed{
        placeOf(mark),
        fmt::format("this text would end before '{}', which YAML takes for a comment", hash),
        "put the whole text in quotes; if it is a comment, put a space after the #"};

  const std::string_view before = text.substr(0, text.size() - from.size());
  if (!before.ends_with(',')) return;
  const std::string_view head = before.substr(0, before.size() - 1);
  const std::string_view whole = head.substr(head.find_last_not_of(digits) + 1);
  const std::string_view part = value.substr(0, value.find_first_not_of(digits));
  // What gives it away is a leading zero, or a space after the list's other commas.
  const bool spaced = head.substr(0, head.size() - whole.size()).ends_with(", ");
  const bool telling = part.starts_with('0') || (spaced && part.size() == 3);
  if (whole.empty() || part.size() < 2 || !telling) return;
  throw Malformed{placeOf(mark), fmt::format("'{},{}' would be read as two values", whole, part),
                  fmt::format("write {0}{1} or {0}.{1} for one number, put a space after the comma "
                              "for two, or put text in quotes",
                              whole, part)};
}

} // namespace kata::kernel
