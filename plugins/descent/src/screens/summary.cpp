#include "screens/summary.hpp"

#include <kata/words.hpp>

#include <fmt/format.h>

namespace kata::descent {
namespace {

constexpr Rect summaryPanel{20, 8, 600, 330};
constexpr int columnWidth = 176;
constexpr int columnsTop = 132;
constexpr int pitch = 14;
constexpr int rowsInColumn = 11;

struct Entry {
  std::string name;
  std::string value;
  Color color;
  float share = 0; ///< of the bar behind it
};

std::vector<Entry> ranked(const std::map<std::string, float>& sums, Color color) {
  std::vector<std::pair<std::string, float>> sorted(sums.begin(), sums.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto& it) { return it.second; });
  std::vector<Entry> entries;
  entries.reserve(sorted.size());
  for (const auto& [name, sum] : sorted)
    entries.push_back({name, fmt::format("{:.0f}", sum), color, sum / sorted.front().second});
  return entries;
}

std::vector<Entry> buildOf(const Descent& it) {
  std::vector<Entry> entries;
  for (const HeldBoon& held : it.run.boons)
    if (const Boon* boon = it.pools.boons.find(held.id))
      entries.push_back({boon->name, boon->mostRanks > 1 ? std::to_string(held.rank) : "",
                         colorOf(it.pools, *boon)});
  return entries;
}

void drawColumn(const Page& page, const SummaryWords& words, std::vector<Entry> entries, Rect place,
                Color bar) {
  if (const int rows = place.height / pitch; std::ssize(entries) > rows) {
    const std::string rest = std::to_string(std::ssize(entries) - rows + 1);
    entries.resize(rows);
    entries.back() = {fill(words.more, {{"count", rest}}), "", page.colors.faint};
  }
  for (Rect row{place.x, place.y, place.width, pitch - 1}; const Entry& entry : entries) {
    const int length = static_cast<int>(entry.share * static_cast<float>(row.width));
    if (length > 0)
      page.canvas.box({row.x, row.y, length, row.height}, bar.faded(0.22F), page.order + 2);
    const int taken =
        page.canvas.writeLine({entry.value, entry.color, TextSize::SMALL, Align::RIGHT},
                              {row.x, row.y, row.width - 2, row.height}, page.order + 3);
    page.line(entry.name, entry.color, {row.x + 2, row.y, row.width - taken - 6, row.height},
              TextSize::SMALL, Align::LEFT);
    row.y += pitch;
  }
}

void drawFigures(const Page& page, const Descent& it, const Course& course) {
  const SummaryWords& words = it.settings.summaryText;
  const Run& run = it.run;
  const Arm* arm = it.pools.arms.find(run.terms.weapon);
  const std::array<std::pair<std::string, std::string>, 5> figures{
      {{words.time, clockOf(it.seconds())},
       {words.depth, std::to_string(run.visit.step.depth)},
       {words.weapon, arm ? arm->name : ""},
       {course.best ? words.best : words.score, std::to_string(it.score())},
       {words.seed, seedText(run.terms.seed)}}};
  for (Rect place{summaryPanel.x + 20, 72, 112, 14}; const auto& [label, value] : figures) {
    page.line(label, page.colors.faint, place, TextSize::SMALL);
    page.line(value, page.colors.bright, {place.x, place.bottom(), place.width, 18});
    place.x += place.width;
  }
}

} // namespace

void drawSummary(const Page& page, const Descent& descent, const Course& course) {
  const SummaryWords& words = descent.settings.summaryText;
  const Colors& colors = page.colors;
  const Run& run = descent.run;
  page.shade();
  page.canvas.art("panel", summaryPanel, page.order + 1);
  page.line(run.won ? words.won : words.lost, run.won ? colors.accent : colors.alarm,
            {summaryPanel.x, 18, summaryPanel.width, 28}, TextSize::LARGE);
  page.line(course.ending, colors.text, {summaryPanel.x + 20, 47, summaryPanel.width - 40, 18});
  drawFigures(page, descent, course);
  page.canvas.art("rule", {summaryPanel.middle() - 100, 107, 200, 5}, page.order + 2);

  Rect column{summaryPanel.x + 24, columnsTop, columnWidth, rowsInColumn * pitch};
  const auto draw = [&](const std::string& heading, std::vector<Entry> entries, Color bar) {
    page.line(heading, colors.accent, {column.x + 2, column.y - 17, column.width, 16},
              TextSize::SMALL, Align::LEFT);
    drawColumn(page, words, std::move(entries), column, bar);
    column.x += columnWidth + 12;
  };
  draw(words.build, buildOf(descent), colors.accent);
  draw(words.dealt, ranked(run.dealt, colors.text), colors.accent);
  draw(words.taken, ranked(run.taken, colors.text), colors.alarm);

  std::vector<std::string> deeds;
  for (const Name id : run.deedsDone)
    if (const Deed* deed = descent.pools.deeds.find(id)) deeds.push_back(deed->name);
  if (!deeds.empty())
    page.canvas.write(
        {{fill(words.deeds, {{"names", translatedList(deeds)}}), colors.good, TextSize::SMALL}},
        {summaryPanel.x + 24, 294, summaryPanel.width - 48, 28}, page.order + 3);
  page.hint(words.hint);
}

void drawBuildInMargin(const Page& page, const Descent& descent) {
  const std::vector<Entry> entries = buildOf(descent);
  if (entries.empty()) return;
  constexpr int mostRows = 16;
  const int rows = std::min(static_cast<int>(entries.size()), mostRows);
  const Rect place{12, 70, 150, rows * pitch};
  page.canvas.art("pane", {place.x - 6, place.y - 22, place.width + 12, place.height + 28},
                  page.order);
  page.line(descent.settings.summaryText.build, page.colors.accent,
            {place.x + 2, place.y - 18, place.width, 16}, TextSize::SMALL, Align::LEFT);
  drawColumn(page, descent.settings.summaryText, entries, place, page.colors.accent);
}

} // namespace kata::descent
