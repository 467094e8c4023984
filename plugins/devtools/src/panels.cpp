#include "panels.hpp"

#include <kata/format.hpp>

#include <fmt/ranges.h>

namespace kata::devtools {
namespace {

constexpr int order = 500'000;
constexpr int cell = 6; // of the small font
constexpr int line = 13;
constexpr int padding = 4;
constexpr int margin = 2;
constexpr int consoleHeight = (Transcript::linesShown + 2) * line + 2 * padding + 2;
constexpr int consoleTop = canvasHeight - consoleHeight;
constexpr int timesWidth = 21 * cell + 2 * padding;
constexpr int mostTimes = 13;
constexpr int eventsShown = 6;

std::string causesOf(const Causes& chain) {
  std::string text = fmt::format("  by {}", chain.front().publisher);
  for (const Link& link : std::span(chain).subspan(1))
    text += fmt::format(" ← {} ({})", link.event, link.publisher);
  return chain.back().cause == 0 ? text : text + " ← …";
}

} // namespace

void Panels::drawConsole(const Console& console) {
  frame({0, consoleTop, canvasWidth, consoleHeight});
  const std::array tones{colors_.text, colors_.accent, colors_.faint, colors_.error};
  const auto lines = console.transcript().shown();
  int y = consoleTop + padding + (Transcript::linesShown - static_cast<int>(lines.size())) * line;
  for (const Line& each : lines) {
    write(each.text, 2 * padding, y, tones.at(static_cast<std::size_t>(each.tone)));
    y += line;
  }
  canvas_.box({0, y + 1, canvasWidth, 1}, colors_.edge, order);
  drawInput(console.editor(), y + 3);
  drawOffers(console, y + 3 + line);
}

/// A line too long for the screen slides, so that the caret stays in sight.
void Panels::drawInput(const LineEditor& editor, int y) {
  constexpr int room = Transcript::columns - 2;
  std::string_view before = editor.before;
  before.remove_prefix(firstCells(before, std::max(0, cellCount(before) - (room - 8))).size());
  write(cutToCells(fmt::format("> {}{}", before, editor.after), Transcript::columns), 2 * padding,
        y, colors_.text);
  canvas_.box({2 * padding + (2 + cellCount(before)) * cell, y + 1, 1, line - 1}, colors_.accent,
              order);
}

void Panels::drawOffers(const Console& console, int y) {
  const Completion& completion = console.completion();
  std::string offers = completion.words.empty() ? completion.hint : "";
  const std::size_t first = console.offered().value_or(0);
  for (std::size_t i = first; i < completion.words.size(); ++i) {
    std::string_view word = completion.words[i];
    if (word.ends_with(' ')) word.remove_suffix(1);
    offers += i == console.offered() ? fmt::format("[{}]  ", word) : fmt::format("{}  ", word);
  }
  write(cutToCells(offers, Transcript::columns - 2), 2 * padding + 2 * cell, y, colors_.faint);
}

void Panels::drawStream(const Stream& stream, const Switches& switches) {
  const int width = canvasWidth - 2 * margin - (switches.time ? timesWidth + margin : 0);
  const int cells = (width - 2 * padding) / cell;
  const Filter filter{switches.filter, settings_.quiet};
  std::vector<const Causes*> shown;
  for (const Causes& chain : stream.kept())
    if (filter.passes(chain.front().event, chain.front().publisher)) shown.push_back(&chain);
  const auto latest = std::span(shown).last(std::min<std::size_t>(shown.size(), eventsShown));

  frame({margin, margin, width, (1 + 2 * static_cast<int>(latest.size())) * line + 2 * padding});
  const int x = margin + padding;
  int y = margin + padding;
  write(cutToCells(fmt::format("Events  /filter {}", fmt::join(switches.filter, " ")), cells), x, y,
        colors_.accent);
  for (const Causes* chain : latest) {
    const Link& it = chain->front();
    write(cutToCells(fmt::format("#{} {}{} {}", it.seq, it.event, it.withdrawn ? " withdrawn" : "",
                                 it.data),
                     cells),
          x, y += line, colors_.text);
    write(cutToCells(causesOf(*chain), cells), x, y += line, colors_.faint);
  }
}

void Panels::drawTimes(const Timings& times) {
  const auto costs =
      std::span(times.costs()).first(std::min<std::size_t>(times.costs().size(), mostTimes));
  const int left = canvasWidth - margin - timesWidth;
  const int right = canvasWidth - margin - padding;
  frame({left, margin, timesWidth, (1 + static_cast<int>(costs.size())) * line + 2 * padding});
  int y = margin + padding;
  write("Time", left + padding, y, colors_.accent);
  write("ms a tick", right, y, colors_.faint, Align::RIGHT);
  for (const auto& [plugin, milliseconds] : costs) {
    const double share = std::min(1.0, milliseconds / (1000 * tickSeconds));
    y += line;
    canvas_.box({left + 1, y + 1, static_cast<int>(share * (timesWidth - 2)), line - 1},
                colors_.edge, order);
    write(cutToCells(plugin.text(), 13), left + padding, y, colors_.text);
    write(fmt::format("{:.3f}", milliseconds), right, y, colors_.text, Align::RIGHT);
  }
}

void Panels::drawPaused(Ticks now, bool aboveConsole) {
  const std::string text = fmt::format("Held at world tick {}  {} step  {} go on", now,
                                       settings_.keys.step, settings_.keys.pause);
  const int width = cellCount(text) * cell + 2 * padding;
  const int top = (aboveConsole ? consoleTop : canvasHeight) - line - padding - margin;
  frame({(canvasWidth - width) / 2, top, width, line + padding});
  write(text, canvasWidth / 2, top + padding / 2, colors_.accent, Align::CENTRE);
}

void Panels::frame(Rect place) {
  canvas_.panel(place, colors_.paper, colors_.edge, order);
}

void Panels::write(const std::string& text, int x, int y, Color color, Align align) {
  canvas_.put(ScreenText{{}, {}, text, x, y, TextSize::SMALL, align, color, transparent, order});
}

} // namespace kata::devtools
