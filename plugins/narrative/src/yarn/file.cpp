#include "yarn/file.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kata::narrative::yarn {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view withoutComment(std::string_view text) {
  return trimmed(text.substr(0, text.find("//")));
}

int indentOf(std::string_view line) {
  constexpr int tab = 8;
  int indent = 0;
  for (const char each : line.substr(0, line.find_first_not_of(" \t")))
    indent += each == '\t' ? tab : 1;
  return indent;
}

bool hasDottedVariable(std::string_view line) {
  for (std::size_t at = line.find('$'); at != nowhere; at = line.find('$', at + 1))
    if (const std::size_t end = line.find_first_of(". }>)", at); end != nowhere && line[end] == '.')
      return true;
  return false;
}

/// The likeliest cause of a line that the grammar has refused.
std::string remedyFor(std::string_view line) {
  const auto holds = [&](std::string_view text) { return line.find(text) != nowhere; };
  if (holds("<<") && !holds(">>")) return R"(end the command with >>, or write \<\< for the signs)";
  if (std::ranges::count(line, '{') > std::ranges::count(line, '}'))
    return R"(close the { with }, or write \{ for a plain brace)";
  if (hasDottedVariable(line))
    return R"(a variable's name has no dot: read such a fact with fact("has.gold"), and set it with <<setFact name=met.sage>>)";
  if (holds("“") || holds("”") || (holds("<<") && holds("'")))
    return R"(text in an expression stands in straight double quotes: "text")";
  using Form = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Form, 9> forms{
      {{"<<set", "<<set $gold to $gold + 1>>"},
       {"<<declare", "<<declare $gold = 0>>"},
       {"<<else if", "<<elseif $gold > 3>>"},
       {"<<elseif", "<<elseif $gold > 3>>"},
       {"<<if", "<<if $gold == 3 and not $angry>>"},
       {"<<once", "<<once>> or <<once if $angry>>"},
       {"<<jump", "<<jump Title>>, with a title of one word"},
       {"<<detour", "<<detour Title>>, with a title of one word"},
       {"<<", "<<giveItem itemId=gold count=30>>, on a line of its own"}}};
  for (const auto& [start, form] : forms)
    if (holds(start)) return fmt::format("write it as in {}", form);
  if (holds("{"))
    return R"(write a blank as in {$gold} or {fact("has.gold")}, or \{ for a plain brace)";
  if (holds("#"))
    return R"(a # begins the line's tags, which are single words; write \# for the sign)";
  return "write words after an arrow, and no backslash at the end";
}

class FileReader {
public:
  FileReader(const std::string& path, Places& places, Problems& problems)
      : path_(path), places_(places), problems_(problems) {}

  std::vector<Passage> read(std::string_view text) {
    text = withoutByteOrderMark(text);
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
      text.remove_prefix(line.size());
      text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
      ++number_;
      take(line);
    }
    if (part_ != Part::BETWEEN) {
      problems_.error(current_.title ? current_.title : at(0),
                      part_ == Part::BODY ? "this node is never closed" : "this node has no body",
                      "write --- under its headers, and === after its last line");
      endPassage();
    }
    if (passages_.empty() && number_ == 0) number_ = 1;
    if (passages_.empty())
      problems_.error(at(0), "this file has no node",
                      "write `title: Start`, `---`, its lines and `===`, each on a line");
    return std::move(passages_);
  }

private:
  enum class Part { BETWEEN, HEADERS, BODY };

  Node at(std::size_t offset, std::string_view text = "") {
    return places_.scalar(text, path_, number_, offset + 1);
  }

  void take(std::string_view line) {
    const std::string_view bare = withoutComment(line);
    if (line.size() > longestLine)
      return problems_.error(at(0), fmt::format("this line is longer than {} bytes", longestLine),
                             "split it into several");
    if (!isUtf8(line))
      return problems_.error(at(0), "this line is not in UTF-8", "save the file again as UTF-8");
    if (bare.empty()) {
      afterBlank_ = afterBlank_ || trimmed(line).empty();
    } else if (part_ != Part::BODY) {
      header(line, bare);
    } else if (bare == "===") {
      endPassage();
    } else if (bare == "---") {
      problems_.error(at(0), "this begins a node within a node", "end the one before with ===");
    } else {
      parse(line, 0, parseStatements, current_.body);
    }
  }

  void header(std::string_view line, std::string_view bare) {
    if (part_ == Part::BETWEEN && bare.starts_with('#')) return; // a tag of the file
    const std::size_t colon = line.find(':');
    const std::string_view key = trimmed(line.substr(0, colon));
    const bool hasColon = colon != nowhere && key.find_first_of(" \t") == nowhere;
    if (bare != "---" && !hasColon)
      return problems_.error(at(0), "this line is in no node's body",
                             "put it between the --- and the === of a node");
    part_ = bare == "---" ? Part::BODY : Part::HEADERS;
    if (part_ == Part::BODY && !current_.title)
      problems_.error(at(0), "this node has no title", "write `title: Start` above it");
    if (key == "when") parse(line, colon + 1, parseWhen, current_.when);
    if (key != "title") return;
    const std::string_view title = withoutComment(line.substr(colon + 1));
    const Node where = at(colon + 1, title);
    if (title.empty() || title.find_first_of(" \t") != nowhere)
      problems_.error(where, "a title must be one word", "write it as in `title: TheToll`");
    if (std::exchange(current_.title, where))
      problems_.error(where, "this node has a title already", "write --- and === for the first");
  }

  void parse(std::string_view line, std::size_t from, decltype(&parseWhen) grammar,
             std::vector<Statement>& into) {
    const std::size_t start = std::min(line.find_first_not_of(" \t", from), line.size());
    if (std::ranges::count(line, '(') > mostBrackets)
      return problems_.error(
          at(start), fmt::format("this line has more than {} pairs of brackets", mostBrackets),
          "work part of it out in a variable");
    const auto parsed = grammar(line.substr(from));
    if (!parsed) {
      problems_.error(at(start), "this line cannot be read",
                      from == 0 ? remedyFor(line)
                                : "write `always`, `once`, a condition, or `once if` and one");
      // So that the end of its block is no second mistake.
      for (const std::string_view opening : {"<<if true>>", "<<once>>"})
        if (from == 0 && line.substr(start).starts_with(opening.substr(0, std::size("<<if"))))
          parse(std::string(line.substr(0, start)).append(opening), 0, grammar, into);
      return;
    }
    for (const Syntax& each : *parsed)
      if (each.kind != Kind::TAG)
        into.push_back(
            {each, at(from + each.offset), indentOf(line), std::exchange(afterBlank_, false)});
  }

  void endPassage() {
    if (current_.title) passages_.push_back(std::move(current_));
    current_ = {};
    part_ = Part::BETWEEN;
  }

  const std::string& path_;
  Places& places_;
  Problems& problems_;
  std::size_t number_ = 0;
  Part part_ = Part::BETWEEN;
  bool afterBlank_ = false;
  Passage current_;
  std::vector<Passage> passages_;
};

} // namespace

File readFile(Name id, const std::string& path, std::string_view text, Places& places,
              Problems& problems) {
  if (text.size() > largestFile)
    problems.error(places.scalar("", path, 1, 1), "this file is larger than 1 MiB",
                   "split it: a jump can lead into another file");
  else if (text.find('\0') != nowhere)
    problems.error(places.scalar("", path, 1, 1), "this file is not in UTF-8",
                   "save it again as UTF-8");
  else
    return {id, FileReader(path, places, problems).read(text)};
  return {id};
}

} // namespace kata::narrative::yarn
