#include <kata/files.hpp>

#include <kata/text.hpp>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>
#include <vector>

namespace kata {
namespace {

struct Line {
  std::string text;
  std::string key;     ///< without its quotes
  std::string comment; ///< from its '#'
};

std::size_t commentIn(std::string_view line) {
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool beginsWord = i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t';
    if (quote == '"' && line[i] == '\\')
      ++i;
    else if (quote != 0)
      quote = line[i] == quote ? '\0' : quote;
    else if (beginsWord && line[i] == '#')
      return i;
    else if (beginsWord && (line[i] == '"' || line[i] == '\''))
      quote = line[i];
  }
  return line.size();
}

std::vector<Line> linesOf(std::string_view text) {
  text = withoutByteOrderMark(text);
  std::vector<Line> lines;
  std::istringstream stream{std::string(text)};
  for (std::string line; std::getline(stream, line);) {
    std::erase(line, '\r');
    const std::size_t comment = commentIn(line);
    std::string key = line.substr(0, std::min(comment, line.find(':')));
    std::erase_if(key, [](char c) { return c == ' ' || c == '\t' || c == '"' || c == '\''; });
    lines.push_back({line, key, line.substr(comment)});
  }
  return lines;
}

} // namespace

std::string withCommentsOf(std::string_view old, std::string_view fresh) {
  struct Comments {
    std::string above;
    std::string beside;
  };
  const std::vector<Line> lines = linesOf(fresh);
  std::multimap<std::string, Comments> byKey;
  std::string above;
  for (const Line& line : linesOf(old)) {
    const bool wanted = isUtf8(line.comment) && line.comment.find('\0') == std::string::npos &&
                        std::ranges::count(lines, line.comment, &Line::text) == 0;
    const std::string comment = wanted ? line.comment : "";
    if (!line.key.empty())
      byKey.emplace(line.key, Comments{std::exchange(above, ""), comment});
    else if (!comment.empty())
      above += line.text + '\n';
  }

  std::string text;
  for (const Line& line : lines) {
    const auto found = byKey.lower_bound(line.key);
    const Comments own = found != byKey.end() && found->first == line.key
                             ? byKey.extract(found).mapped()
                             : Comments();
    text += own.above + line.text + (own.beside.empty() ? "" : "  " + own.beside) + '\n';
  }
  for (const auto& [key, orphan] : byKey)
    text += orphan.above + (orphan.beside.empty() ? "" : orphan.beside + '\n');
  return text + above;
}

} // namespace kata
