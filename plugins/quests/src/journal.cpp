#include "journal.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/menus.hpp>

#include <algorithm>

namespace kata::quests {
namespace {

constexpr const char* tag = "journal";
constexpr int order = 1100; // over the pause menu
constexpr Rect leftPage{36, 22, 236, 306};
constexpr Rect rightPage{270, 22, 334, 306};
constexpr int inset = 20;
constexpr int titleHeight = 30;

} // namespace

Journal::Journal(Context& game, const JournalSettings& settings, const Catalogue<Quest>& quests,
                 const Progress& progress, const Objectives& objectives)
    : game_(game), bus_(game.bus), settings_(settings), quests_(quests), progress_(progress),
      objectives_(objectives), canvas_(game, settings.image), keys_(game.bus),
      controls_(game, tag, [this](const Gesture& gesture) { obey(gesture); }) {
  game.memory.transient("journalOpen", open_);
  game.memory.transient("journalCursor", cursor_);
  bus_.publishes<MenuEntry, Pause>();
  bus_.reads<Objective>();
  bus_.on<MenuEntryChosen>([this](const MenuEntryChosen& e) {
    if (e.tag != tag) return;
    open_ = true;
    cursor_ = {1};
    controls_.claim({"up", "down", "cancel", "pointer"}, order, true);
    bus_.retain(Pause{{}, tag});
  });
}

void Journal::check() {
  canvas_.check(game_.settingsNode().at("journal").at("image"), {"page", "rule", "ribbon"});
}

void Journal::offer() {
  if (!settings_.title.empty())
    bus_.retain(MenuEntry{.tag = tag, .menu = "pause", .label = settings_.title, .order = 10});
}

void Journal::close() {
  if (!std::exchange(open_, false)) return;
  controls_.release();
  bus_.withdraw<Pause>(Name(tag));
}

void Journal::obey(const Gesture& gesture) {
  const std::vector<Row> all = rows();
  cursor_.follow(gesture, static_cast<int>(all.size()), [&](int row) { return !all[row].heading; });
  if (cursor_.row == 1) cursor_.top = 0; // so that its heading shows
  if (gesture.action == "cancel") close();
}

std::vector<std::string> Journal::objectivesOf(Name quest) const {
  std::multimap<int, std::string, std::greater<>> sorted;
  for (const Objective& it : bus_.all<Objective>()) {
    const Quest* owner = quests_.find(objectives_.questOf(it.tag));
    const Standing* standing = owner ? progress_.of(*owner) : nullptr;
    if ((standing && !standing->done ? owner->id : Name()) == quest)
      sorted.emplace(it.priority, it.text.str());
  }
  std::vector<std::string> texts;
  texts.reserve(sorted.size());
  for (const auto& [priority, text] : sorted) texts.push_back(text);
  return texts;
}

std::vector<Journal::Row> Journal::rows() const {
  std::vector<Row> open;
  std::vector<Row> done;
  for (const Quest& quest : quests_.all)
    if (const Standing* it = progress_.of(quest))
      (it->done ? done : open).push_back({quest.title, &quest, false, it->done});
  std::ranges::stable_sort(open, std::greater{}, [](const Row& it) { return it.quest->priority; });
  if (!objectivesOf({}).empty()) open.push_back({settings_.others});
  if (!open.empty()) open.insert(open.begin(), {settings_.open, nullptr, true});
  if (!done.empty()) open.push_back({settings_.done, nullptr, true});
  open.insert(open.end(), done.begin(), done.end());
  return open;
}

void Journal::draw() {
  if (open_) {
    const JournalColors& colors = settings_.colors;
    canvas_.box(wholeCanvas, colors.shade, order - 1);
    for (const Rect page : {leftPage, rightPage}) {
      canvas_.art("page", page, order);
      canvas_.art("rule", {page.x + inset, page.y + 12 + titleHeight, page.width - 2 * inset, 5},
                  order + 1);
    }
    canvas_.writeLine(
        {settings_.title, colors.accent, TextSize::LARGE},
        {leftPage.x + inset, leftPage.y + 12, leftPage.width - 2 * inset, titleHeight}, order + 2);
    canvas_.writeLine({keys_.expand(settings_.hint), colors.faint, TextSize::SMALL},
                      {0, leftPage.bottom() + 4, canvasWidth, 22}, order + 2);
    const std::vector<Row> all = rows();
    cursor_.row = std::clamp(cursor_.row, 0, std::max(static_cast<int>(all.size()) - 1, 0));
    if (!all.empty()) drawList(all);
    drawParticulars(all.empty() ? Row{} : all[cursor_.row]);
  }
  canvas_.finish();
}

void Journal::drawList(const std::vector<Row>& all) {
  const JournalColors& colors = settings_.colors;
  const Rect place{leftPage.x + 14, leftPage.y + 24 + titleHeight, leftPage.width - 36,
                   leftPage.height - 40 - titleHeight};
  const ScrollList list(std::vector(all.size(), canvas_.lineHeight(TextSize::NORMAL) + 6),
                        place.height, cursor_);
  list.draw(canvas_, controls_, place, {colors.faint.faded(0.4F), colors.accent, order + 1},
            [&](int i, Rect line) {
              const Row& row = all[i];
              const int indent = row.heading ? 6 : 14;
              if (i == cursor_.row) canvas_.art("ribbon", line, order + 1);
              canvas_.writeLine({row.label,
                                 row.heading                    ? colors.accent
                                 : row.done && i != cursor_.row ? colors.faint
                                                                : colors.text,
                                 row.heading ? TextSize::SMALL : TextSize::NORMAL, Align::LEFT},
                                {line.x + indent, line.y, line.width - indent - 6, line.height},
                                order + 2);
            });
}

void Journal::drawParticulars(const Row& row) {
  const JournalColors& colors = settings_.colors;
  const int width = rightPage.width - 2 * inset;
  canvas_.writeLine({row.label, colors.accent},
                    {rightPage.x + inset, rightPage.y + 12, width, titleHeight}, order + 2);
  std::vector<Passage> passages;
  const auto add = [&](const std::string& text, Color color, const char* bullet) {
    if (!text.empty())
      passages.push_back(
          {keys_.expand(text), color, TextSize::NORMAL, Align::LEFT, bullet, colors.accent});
  };
  if (row.label.empty()) add(settings_.empty, colors.faint, "");
  if (const Standing* standing = row.quest ? progress_.of(*row.quest) : nullptr) {
    add(progress_.conditions().filled(row.quest->summary), colors.faint, "");
    if (!passages.empty()) passages.push_back({" ", colors.faint, TextSize::SMALL});
    for (int stage = 0;
         stage < std::min<std::ptrdiff_t>(standing->stage, std::ssize(row.quest->stages)); ++stage)
      add(progress_.textOf(*row.quest, stage), colors.faint, "✓ ");
  }
  for (const std::string& text : objectivesOf(row.quest ? row.quest->id : Name()))
    add(text, colors.text, "• ");
  const int top = rightPage.y + 26 + titleHeight;
  canvas_.write(passages, {rightPage.x + inset, top, width, rightPage.bottom() - 14 - top},
                order + 2);
}

} // namespace kata::quests
