#include "screens.hpp"

#include <kata/math.hpp>
#include <kata/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kata::menus {
namespace {

enum Order { BACKDROP = 1000, EMBERS, SHADE, PANEL, HIGHLIGHT, WORDS };

constexpr int middle = canvasWidth / 2;
constexpr int entryHeight = 22;
constexpr int controlHeight = 20;
constexpr int mostControlRows = 11;
constexpr int columnWidth = 212;
constexpr int columnGap = 52;
constexpr int padding = 20;
constexpr int panelTextWidth = 240;
constexpr float emberFrames = 3;
constexpr float fadeSeconds = 0.5F;

int heightOf(const std::vector<std::string>& lines, TextSize size) {
  return static_cast<int>(lines.size()) * fontMetrics(size).lineHeight;
}

int heightOf(const Menu& menu) {
  return static_cast<int>(menu.entries.size()) * entryHeight;
}

int controlRows(const Settings& settings) {
  return (static_cast<int>(settings.controls.size()) + 1) / 2;
}

} // namespace

Screens::Screens(Context& game, const Settings& settings)
    : bus_(game.bus), settings_(settings), keys_(game.bus), images_(game) {
  bus_.publishes<ScreenBox, ScreenImage, ScreenText, RemoveEntity>();
  game.memory.transient("sheet", sheet_);
}

void Screens::check(Node written, Problems& problems) {
  const std::string image = settings_.image.str();
  if (settings_.image && images_.check(written.at("image"), image))
    for (const char* region : {"logo", "panel", "highlight", "cursor", "divider", "ember"})
      images_.check(written.at("image"), image, region);
  if (settings_.backdrop)
    images_.check(written.at("backdrop"), settings_.backdrop.str(), "backdrop");
  if (controlRows(settings_) > mostControlRows)
    problems.error(written.at("controls"),
                   fmt::format("the controls page has room for {} lines, not {}",
                               2 * mostControlRows, settings_.controls.size()),
                   "put related actions on one line");
}

void Screens::wipe() {
  if (sheet_) bus_.remove(sheet_);
  sheet_ = {};
}

void Screens::draw(const MenuStack& menus, Ticks age) {
  if (menus.empty()) return;
  if (!sheet_) sheet_ = bus_.mint();
  const Menu& menu = menus.open.back();
  const bool fadesIn = menu.page == Page::GAME_OVER || menu.page == Page::ENDING;
  opacity_ = fadesIn ? toSeconds(age) / fadeSeconds : 1;

  drawBackground(menus.open.front().page, menu.page, age);
  switch (menu.page) {
    case Page::TITLE: drawTitle(menu); break;
    case Page::GAME_OVER: drawProclamation(menu, settings_.colors.defeat); break;
    case Page::ENDING: drawProclamation(menu, settings_.colors.accent); break;
    default: drawPanel(menu);
  }
  const std::string hint = keys_.expand(settings_.hint);
  bus_.retain(ScreenText{.entity = sheet_,
                         .tag = "hint",
                         .text = hint,
                         .x = canvasWidth - 8,
                         .y = canvasHeight - 19,
                         .size = TextSize::SMALL,
                         .align = Align::RIGHT,
                         .color = settings_.colors.faint,
                         .order = WORDS});
}

void Screens::drawBackground(Page bottom, Page top, Ticks age) {
  if (bottom == Page::TITLE || bottom == Page::ENDING) {
    bus_.retain(ScreenImage{.entity = sheet_,
                            .tag = "backdrop",
                            .image = settings_.backdrop,
                            .animation = "backdrop",
                            .width = canvasWidth,
                            .height = canvasHeight,
                            .tint = Color{}.faded(opacity_),
                            .order = BACKDROP});
    drawEmbers(age);
  }
  if (top == Page::TITLE) return;
  const Colors& colors = settings_.colors;
  const Color shade = bottom == Page::GAME_OVER ? colors.defeatShade : colors.shade;
  bus_.retain(
      ScreenBox{sheet_, "shade", 0, 0, canvasWidth, canvasHeight, shade.faded(opacity_), SHADE});
}

/// Each ember's place follows from its number and the time, so there is nothing to remember.
void Screens::drawEmbers(Ticks age) {
  for (int i = 0; i < settings_.embers; ++i) {
    Random own{i};
    const Ticks life = toTicks(own.range(5, 11));
    const Ticks time = age + own.below(static_cast<int>(life));
    Random flight{own.state + time / life};
    const float risen = toSeconds(time % life) / toSeconds(life);
    const float sway = fromAngle(own.range(0, 360) + risen * 700).x * 9;
    const float x = flight.range(0, canvasWidth) + flight.range(-50, 50) * risen + sway;
    const float y = canvasHeight - risen * flight.range(170, canvasHeight);
    bus_.retain(ScreenImage{.entity = sheet_,
                            .tag = fmt::format("ember{}", i),
                            .image = settings_.image,
                            .animation = "ember",
                            .x = static_cast<int>(x),
                            .y = static_cast<int>(y),
                            .fps = 0,
                            .frame = static_cast<int>(risen * emberFrames),
                            .tint = Color{}.faded(std::min(opacity_, 2 * (1 - risen))),
                            .order = EMBERS});
  }
}

void Screens::drawTitle(const Menu& menu) {
  const PageWords& words = settings_.pages.title;
  int y = 20;
  y += art("logo", y) + 4;
  y += text("heading", words.heading, y, TextSize::LARGE, settings_.colors.accent);
  text("text", words.text, y, TextSize::NORMAL, settings_.colors.text);
  drawEntries(menu, canvasHeight - 7 - heightOf(menu));
}

/// Large words straight over the scene.
void Screens::drawProclamation(const Menu& menu, Color color) {
  const PageWords& words = settings_.pages.of(menu.page);
  const int textHeight =
      heightOf(wrapText(keys_.expand(words.text), 440, TextSize::NORMAL), TextSize::NORMAL);
  int y = std::max(8, (canvasHeight - textHeight - heightOf(menu) - 110) / 2);
  y += text("heading", words.heading, y, TextSize::TITLE, color) + 6;
  y += art("divider", y) + 10;
  y += text("text", words.text, y, TextSize::NORMAL, settings_.colors.text, 440) + 26;
  drawEntries(menu, y);
}

void Screens::drawPanel(const Menu& menu) {
  const PageWords& words = settings_.pages.of(menu.page);
  const bool controls = menu.page == Page::CONTROLS;
  const int width = controls ? 2 * columnWidth + columnGap : panelTextWidth;
  const int top = padding - 4;
  const auto lines = [&](const std::string& written, TextSize size) {
    return written.empty() ? 0 : heightOf(wrapText(keys_.expand(written), width, size), size);
  };
  const int headHeight = lines(words.heading, TextSize::LARGE) + sizeOf("divider").height + 12;
  const int textHeight = words.text.empty() ? 0 : lines(words.text, TextSize::NORMAL) + 10;
  const int tableHeight = controls ? controlRows(settings_) * controlHeight + 8 : 0;
  const int height = top + headHeight + textHeight + tableHeight + heightOf(menu) + padding;

  int y = (canvasHeight - height) / 2;
  art("panel", y, {width + 2 * padding + 8, height});
  y += top;
  const int heading =
      text("heading", words.heading, y, TextSize::LARGE, settings_.colors.accent, width);
  art("divider", y + heading + 3);
  y += headHeight;
  text("text", words.text, y, TextSize::NORMAL, settings_.colors.text, width);
  y += textHeight;
  if (controls) drawControls(y);
  drawEntries(menu, y + tableHeight);
}

void Screens::drawControls(int top) {
  const int rows = controlRows(settings_);
  for (int i = 0; i < std::ssize(settings_.controls); ++i) {
    const ControlLine& line = settings_.controls[i];
    std::string keys;
    for (const Name action : line.actions)
      keys.append(keys.empty() ? "" : " ").append(keys_.label(action));
    const bool fits = textWidth(line.does + ' ' + keys, TextSize::NORMAL) <= columnWidth;
    ScreenText cell{.entity = sheet_,
                    .tag = fmt::format("does{}", i),
                    .text = line.does,
                    .x = i < rows ? middle - columnGap / 2 - columnWidth : middle + columnGap / 2,
                    .y = top + i % rows * controlHeight,
                    .size = fits ? TextSize::NORMAL : TextSize::SMALL,
                    .color = settings_.colors.text,
                    .order = WORDS};
    bus_.retain(cell);
    cell.tag = fmt::format("keys{}", i);
    cell.text = keys;
    cell.x += columnWidth;
    cell.align = Align::RIGHT;
    cell.color = settings_.colors.accent;
    bus_.retain(cell);
  }
}

void Screens::drawEntries(const Menu& menu, int top) {
  int widest = 96;
  for (int i = 0; i < std::ssize(menu.entries); ++i) {
    const std::string& words = settings_.entries.of(menu.entries[i]);
    const Color color = i == menu.selected ? settings_.colors.selected : settings_.colors.faint;
    text(fmt::format("entry{}", i), words, top + i * entryHeight + 3, TextSize::NORMAL, color);
    widest = std::max(widest, textWidth(words, TextSize::NORMAL));
  }
  const int y = top + menu.selected * entryHeight;
  art("highlight", y + 1, {widest + 56, entryHeight - 2});
  const Size cursor = sizeOf("cursor");
  bus_.retain(ScreenImage{.entity = sheet_,
                          .tag = "cursor",
                          .image = settings_.image,
                          .animation = "cursor",
                          .x = middle - widest / 2 - cursor.width - 6,
                          .y = y + (entryHeight - cursor.height) / 2,
                          .tint = Color{}.faded(opacity_),
                          .order = WORDS});
}

int Screens::text(Name tag, const std::string& words, int top, TextSize size, Color color,
                  int width) {
  if (words.empty()) return 0;
  const std::vector<std::string> lines = wrapText(keys_.expand(words), width, size);
  const std::string joined = fmt::format("{}", fmt::join(lines, "\n"));
  bus_.retain(ScreenText{sheet_, tag, joined, middle, top, size, Align::CENTRE,
                         color.faded(opacity_), ScreenText{}.shadow.faded(opacity_), WORDS});
  return heightOf(lines, size);
}

int Screens::art(Name region, int top, Size size) {
  if (size.width == 0) size = sizeOf(region);
  bus_.retain(ScreenImage{.entity = sheet_,
                          .tag = region,
                          .image = settings_.image,
                          .animation = region,
                          .x = middle - size.width / 2,
                          .y = top,
                          .width = size.width,
                          .height = size.height,
                          .tint = Color{}.faded(opacity_),
                          .order = region == "panel" ? PANEL : HIGHLIGHT});
  return size.height;
}

Screens::Size Screens::sizeOf(Name region) {
  const Atlas* atlas = images_.atlas(settings_.image.str());
  if (!atlas) return {};
  const auto found = atlas->animations.find(region.text());
  if (found == atlas->animations.end()) return {};
  return {found->second.front().fullWidth, found->second.front().fullHeight};
}

} // namespace kata::menus
