#include "dialogue/paging.hpp"

#include <kata/text.hpp>
#include <kata/time.hpp>

namespace kata::narrative {
namespace {

constexpr std::string_view blanks = " \r\n";

bool endsWord(std::string_view text, std::size_t at) {
  return at > 0 && at < text.size() && blanks.find(text[at]) != std::string_view::npos;
}

bool endsSentence(std::string_view text, std::size_t at) {
  constexpr std::array<std::string_view, 5> stops{".", "!", "?", ";", "…"};
  constexpr std::array<std::string_view, 3> wideStops{"。", "！", "？"}; // no space follows these
  const auto ends = [&](std::string_view stop) { return text.substr(0, at).ends_with(stop); };
  return (endsWord(text, at) && std::ranges::any_of(stops, ends)) ||
         (at < text.size() && !text.substr(at).starts_with("」") &&
          std::ranges::any_of(wideStops, ends));
}

/// How many bytes of the text go on its first page.
std::size_t pageLength(std::string_view text, int width, int rows, TextSize size) {
  const std::vector<std::string> lines = wrapText(text, width, size);
  if (std::ssize(lines) <= rows) return text.size();
  std::size_t end = 0;
  for (int row = 0; row < rows; ++row) end = text.find(lines[row], end) + lines[row].size();
  for (std::size_t at = end; at > end / 2; --at)
    if (endsSentence(text, at)) return at;
  return end;
}

} // namespace

std::vector<std::string> paginate(std::string_view text, int width, int rows, TextSize size) {
  std::string spaced(text);
  std::ranges::replace(spaced, '\t', ' ');
  std::vector<std::string> pages;
  std::string_view rest = trimmed(spaced);
  do {
    // A page cannot hold this much, so the rest need not be wrapped yet.
    const std::string_view ahead = firstCells(rest, width * rows);
    const std::size_t length = pageLength(ahead, width, rows, size);
    pages.push_back(joinLines(wrapText(rest.substr(0, length), width, size)));
    rest = trimmed(rest.substr(length));
  } while (!rest.empty());
  return pages;
}

std::vector<std::string> linesWithin(std::string_view text, int width, int rows, TextSize size) {
  const std::vector<std::string> lines = wrapWithin(trimmed(text), width, size, rows);
  return lines.empty() ? std::vector<std::string>(1) : lines;
}

float Typewriter::takeRests() {
  float seconds = 0;
  for (; !rests.empty() && rests[0].at <= inkBefore + inkOf(typed()); rests.erase(rests.begin()))
    seconds += rests[0].seconds;
  return seconds;
}

void Typewriter::turnPage() {
  takeRests();
  inkBefore += inkOf(pages[page++]);
  cells = 0;
  credit = 0;
}

bool Typewriter::type(float speed, const TypingSettings& settings) {
  if (!typing()) return false;
  if (speed <= 0) {
    completePage();
    return true;
  }
  const int before = cells;
  const std::string_view text = pages[page];
  credit -= takeRests() * speed;
  for (credit += speed * tickSeconds; credit >= 1 && typing(); credit -= 1) {
    ++cells;
    credit -= takeRests() * speed;
    // A newline takes no cell, so it is typed with the character before it.
    const std::size_t at = typed().find_last_not_of('\n') + 1;
    if (endsSentence(text, at))
      credit -= static_cast<float>(settings.sentenceRest);
    else if (endsWord(text, at) && text[at - 1] == ',')
      credit -= static_cast<float>(settings.commaRest);
  }
  return cells != before;
}

} // namespace kata::narrative
