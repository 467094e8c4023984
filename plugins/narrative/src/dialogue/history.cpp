#include "dialogue/history.hpp"

#include <kata/events/game.hpp>
#include <kata/events/menus.hpp>

namespace kata::narrative {
namespace {

constexpr const char* historyTag = "history";
constexpr int order = 1100; // over the pause menu, from which it can be opened
constexpr Rect page{60, 18, 520, 324};

} // namespace

History::History(const StoryContext& context, Canvas& canvas)
    : context_(context), bus_(context.game.bus), canvas_(canvas),
      controls_(context.game, historyTag, [this](const Gesture& gesture) { obey(gesture); }) {
  context.game.memory.transient(historyTag, it_);
  bus_.publishes<MenuEntry, Pause>();
  bus_.on<MenuEntryChosen>([this](const MenuEntryChosen& e) {
    if (e.tag == historyTag) open();
  });
  bus_.on<GameStarted>([this](const GameStarted&) { forget(); });
  bus_.on<ShowTitle>([this](const ShowTitle&) { forget(); });
}

void History::add(Spoken line) {
  const HistorySettings& settings = context_.settings.history;
  it_.lines.push_back(std::move(line));
  if (std::ssize(it_.lines) > settings.lines) it_.lines.erase(it_.lines.begin());
  if (it_.lines.size() == 1)
    bus_.retain(
        MenuEntry{.tag = historyTag, .menu = "pause", .label = settings.title, .order = 20});
}

void History::open() {
  if (it_.lines.empty()) return;
  it_.open = true;
  it_.cursor = {static_cast<int>(it_.lines.size()) - 1};
  controls_.claim({"up", "down", "cancel", "confirm", "inventory", "pointer"}, order, true);
  bus_.retain(Pause{{}, historyTag});
}

void History::close() {
  if (!std::exchange(it_.open, false)) return;
  controls_.release();
  bus_.withdraw<Pause>(Name(historyTag));
}

void History::forget() {
  close();
  if (!it_.lines.empty()) bus_.withdraw<MenuEntry>(Name(historyTag));
  it_ = {};
}

void History::obey(const Gesture& gesture) {
  if (it_.cursor.follow(gesture, static_cast<int>(it_.lines.size())))
    context_.play(context_.settings.sounds.select);
  if (gesture.action == "cancel" || gesture.action == "confirm" || gesture.action == "inventory")
    close();
}

void History::draw() {
  if (!it_.open) return;
  constexpr int gap = 6;
  const Settings& settings = context_.settings;
  const Colors& colors = settings.colors;
  canvas_.box(wholeCanvas, settings.history.shade, order - 1);
  canvas_.art("box", page, order, "history");
  canvas_.writeLine({settings.history.title, colors.name}, {page.x, page.y + 8, page.width, 26},
                    order + 2);
  canvas_.writeLine(
      {context_.keys.expand(settings.history.closeHint), colors.hint, TextSize::SMALL},
      {page.x, page.bottom() - 28, page.width, 20}, order + 2);

  const Rect inside{page.x + 18, page.y + 38, page.width - 44, page.height - 70};
  const auto passagesOf = [&](const Spoken& line) {
    std::vector<Passage> passages;
    if (!line.speaker.empty())
      passages.push_back(
          {line.speaker, line.color.value_or(colors.name), TextSize::SMALL, Align::LEFT});
    passages.push_back({line.text, colors.text, TextSize::NORMAL, Align::LEFT});
    return passages;
  };
  std::vector<int> heights;
  heights.reserve(it_.lines.size());
  for (const Spoken& line : it_.lines)
    heights.push_back(
        canvas_.heightOf(passagesOf(line), inside.width - 2 * gap, inside.height - gap) + gap);
  const ScrollList list(std::move(heights), inside.height, it_.cursor);
  list.draw(canvas_, controls_, inside, {colors.hint.faded(0.4F), colors.name, order + 1},
            [&](int row, Rect place) {
              if (row == it_.cursor.row) canvas_.art("highlight", place, order + 1);
              canvas_.write(
                  passagesOf(it_.lines[row]),
                  {place.x + gap, place.y + gap / 2, place.width - 2 * gap, place.height - gap},
                  order + 2);
            });
}

} // namespace kata::narrative
