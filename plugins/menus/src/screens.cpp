#include "screens.hpp"

#include "backdrop.hpp"
#include "controls_table.hpp"
#include "slot_rows.hpp"

namespace kata::menus {
namespace {

constexpr int padding = 20;
constexpr int gap = 8;
constexpr int gloomWidth = 180;
constexpr int narrowPanel = 240;
constexpr int widePanel = 376;
constexpr int proclamationWidth = 440;
constexpr float fadeSeconds = 0.5F;

} // namespace

Screens::Screens(Context& game, const Settings& settings)
    : bus_(game.bus), settings_(settings), sheet_(game, settings) {
  bus_.reads<SaveSlot, CurrentSave>();
}

void Screens::check(Node written, Problems& problems) {
  sheet_.check(written);
  checkControlsTable(settings_, written, problems);
}

void Screens::draw(const MenuStack& menus, Ticks age) {
  if (menus.empty()) return;
  const Menu& menu = menus.open.back();
  const bool fadesIn = menu.page == Page::GAME_OVER || menu.page == Page::ENDING;
  sheet_.begin(fadesIn ? toSeconds(age) / fadeSeconds : 1);

  drawBackdrop(sheet_, settings_, menus, age);
  switch (menu.page) {
    case Page::TITLE: drawTitle(menu); break;
    case Page::GAME_OVER: drawProclamation(menu, settings_.colors.defeat); break;
    case Page::ENDING: drawProclamation(menu, settings_.colors.accent); break;
    default: drawPanel(menu);
  }
  sheet_.put(ScreenText{.tag = "hint",
                        .text = sheet_.keys().expand(settings_.hint),
                        .x = canvasWidth - 8,
                        .y = canvasHeight - 19,
                        .size = TextSize::SMALL,
                        .align = Align::RIGHT,
                        .color = settings_.colors.faint});
}

void Screens::drawTitle(const Menu& menu) {
  const PageWords& words = settings_.pages.title;
  const Colors& colors = settings_.colors;
  int y = 20;
  y += sheet_.ornament("logo", y) + 4;
  y += sheet_.paragraph("heading", words.heading, y, TextSize::LARGE, colors.accent);
  sheet_.paragraph("text", words.text, y, TextSize::NORMAL, colors.text);
  const RowList list = listOf(menu);
  const int top = canvasHeight - 7 - list.height();
  sheet_.art("gloom", "gloom",
             {middle - gloomWidth / 2, top - padding, gloomWidth, list.height() + 3 * padding},
             SHADE);
  list.draw(sheet_, colors, "entry", top);
}

/// Large words straight over the scene.
void Screens::drawProclamation(const Menu& menu, Color color) {
  const std::string& text = textOf(menu);
  const RowList list = listOf(menu);
  const int textHeight = sheet_.heightOf(text, TextSize::NORMAL, proclamationWidth);
  int y = std::max(8, (canvasHeight - textHeight - list.height() - 110) / 2);
  y +=
      sheet_.paragraph("heading", settings_.pages.of(menu.page).heading, y, TextSize::TITLE, color);
  y += sheet_.ornament("divider", y + 6) + 16;
  sheet_.paragraph("text", text, y, TextSize::NORMAL, settings_.colors.text, proclamationWidth);
  list.draw(sheet_, settings_.colors, "entry", y + textHeight + 26);
}

/// From the top: a heading, text, what the page shows, and its entries.
void Screens::drawPanel(const Menu& menu) {
  const Colors& colors = settings_.colors;
  const std::string& heading = settings_.pages.of(menu.page).heading;
  const std::string& text = textOf(menu);
  const int width = widthOf(menu);
  const bool controls = menu.page == Page::CONTROLS;
  std::vector<Row> subject;
  if (menu.slot != 0) subject.push_back(slotRow(bus_, menu.slot, settings_.slots));
  const RowList shown(std::move(subject), RowList::none, width);

  const auto spaced = [](int height) { return height == 0 ? 0 : height + gap; };
  const int headingTop = padding - 4;
  const int dividerTop = headingTop + sheet_.heightOf(heading, TextSize::LARGE, width) + 3;
  const int textTop = dividerTop + sheet_.sizeOf("divider").height + 9;
  const int shownTop = textTop + spaced(sheet_.heightOf(text, TextSize::NORMAL, width));
  const int listTop =
      shownTop + spaced(controls ? controlsTableSize(settings_).height : shown.height());
  const RowList list = listOf(menu, canvasHeight - listTop - 3 * padding);
  const Size panel{width + 2 * padding + 8, listTop + list.height() + padding};

  const int y = (canvasHeight - panel.height) / 2;
  sheet_.art("panel", "panel", {middle - panel.width / 2, y, panel.width, panel.height}, PANEL);
  sheet_.paragraph("heading", heading, y + headingTop, TextSize::LARGE, colors.accent, width);
  sheet_.ornament("divider", y + dividerTop);
  sheet_.paragraph("text", text, y + textTop, TextSize::NORMAL, colors.text, width);
  if (controls) drawControlsTable(sheet_, settings_, y + shownTop);
  shown.draw(sheet_, colors, "shown", y + shownTop);
  list.draw(sheet_, colors, "entry", y + listTop);
}

int Screens::widthOf(const Menu& menu) const {
  if (menu.page == Page::CONTROLS) return controlsTableSize(settings_).width;
  return menu.page == Page::PAUSE || menu.page == Page::CONFIRM_QUIT ? narrowPanel : widePanel;
}

const std::string& Screens::textOf(const Menu& menu) const {
  const auto* save = bus_.get<CurrentSave>();
  if (menu.page == Page::CONFIRM_QUIT && save != nullptr && save->slot != 0)
    return save->savesOnLeaving ? settings_.leaving.saved : settings_.leaving.unsaved;
  return menu.text.empty() ? settings_.pages.of(menu.page).text : menu.text;
}

RowList Screens::listOf(const Menu& menu, int mostHeight) const {
  std::vector<Row> rows;
  rows.reserve(menu.entries.size());
  for (const Entry& entry : menu.entries) {
    rows.push_back(entry.slot != 0 ? slotRow(bus_, entry.slot, settings_.slots)
                                   : Row{settings_.entries.of(entry.command)});
    rows.back().enabled = entry.enabled;
  }
  return {std::move(rows), menu.selected, widthOf(menu), mostHeight};
}

} // namespace kata::menus
