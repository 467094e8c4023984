#include "screens/page.hpp"

#include "screens/hud_slots.hpp"

#include <kata/events/preferences.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

namespace kata::items {
namespace {

constexpr int pageOrder = 500; // above dialogue, below menus
constexpr Rect pane{pageList.x + pageList.width + 12, pageList.y, 202, pageList.height};
constexpr int mostTiers = 5;
constexpr int pipSize = 7;

std::string standing(const PlayerItems& owner, const Item& item) {
  const Wording& text = owner.settings.text;
  const std::string count = std::to_string(owner.satchel.count(item.id));
  if (item.kind == Kind::GIFT)
    return fill(text.cooldown, {{"seconds", fmt::format("{:g}", item.use.cooldown)}});
  if (item.kind == Kind::INSTANT || item.limit == 1) return "";
  if (item.limit == mostOfAnything)
    return count == "1" ? "" : fill(text.carried, {{"count", count}});
  return fill(item.kind == Kind::UPGRADE ? text.tier : text.carriedOf,
              {{"count", count}, {"limit", std::to_string(item.limit)}});
}

/// Large text is honoured as long as all of it still fits.
TextSize proseSize(const PlayerItems& owner, const Item& item, Rect room) {
  const auto* chosen = owner.bus.get<Preference>(Name("textSize"));
  if (!chosen || chosen->value.view() != "large") return TextSize::SMALL;
  const auto lines = wrapText(item.summary + "\n" + item.description, room.width, TextSize::NORMAL);
  const bool fits = std::ssize(lines) * fontMetrics(TextSize::NORMAL).lineHeight <= room.height - 6;
  return fits ? TextSize::NORMAL : TextSize::SMALL;
}

void drawProse(Sheet& sheet, const PlayerItems& owner, const Item& item, Rect room) {
  const TextSize size = proseSize(owner, item, room);
  int y = room.y;
  for (const auto& [words, color] : {std::pair{&item.summary, sheet.colors.good},
                                     std::pair{&item.description, sheet.colors.text}}) {
    const int lines = (room.bottom() - y) / fontMetrics(size).lineHeight;
    const int height =
        sheet.text(*words, room.middle(), y, {color, size, Align::CENTRE, room.width, lines});
    y += height > 0 ? height + 6 : 0;
  }
}

} // namespace

void drawPage(Sheet& sheet, const PlayerItems& owner, std::string_view title,
              std::string_view subtitle, std::string_view hint) {
  const Colors& colors = sheet.colors;
  const int wide = pagePanel.width - 44;
  sheet.moveTo(pageOrder);
  sheet.box({0, 0, canvasWidth, canvasHeight}, colors.shade);
  sheet.art("panel", pagePanel);
  sheet.art("rule", {pageList.x, pageList.y - 8, wide, 5});
  sheet.art("pane", pane);
  sheet.text(title, pageList.x, pagePanel.y + 12,
             {.color = colors.accent, .size = TextSize::LARGE, .width = wide - 70});
  sheet.text(subtitle, pageList.x, pagePanel.y + 40, {.color = colors.faint, .width = wide});
  sheet.text(hint, pagePanel.middle(), pagePanel.bottom() - 25,
             {.color = colors.faint, .align = Align::CENTRE, .width = wide});
  sheet.art("pane", {pane.right() - 62, pagePanel.y + 16, 62, 21});
  drawSum(sheet, owner, owner.satchel.count(owner.settings.currency), pane.right() - 6,
          pagePanel.y + 20, colors.accent);
}

void drawParticulars(Sheet& sheet, const PlayerItems& owner, const Item* item,
                     const Verdict& verdict) {
  const Rect inside = pane.inset(8);
  const int middle = inside.middle();
  const int foot = item ? inside.bottom() - 12 : inside.y + inside.height / 2 - 6;
  sheet.text(verdict.text, middle, foot,
             {.color = verdict.color, .align = Align::CENTRE, .width = inside.width});
  if (!item) return;

  sheet.art("halo", {middle - 36, inside.y - 6, 72, 72}, item->color);
  sheet.icon(*item, {middle - 24, inside.y + 6, 48, 48});
  int y = inside.y + 62;
  y += sheet.text(item->name, middle, y,
                  {sheet.colors.bright, TextSize::NORMAL, Align::CENTRE, inside.width, 2});
  y += sheet.text(standing(owner, *item), middle, y,
                  {.color = sheet.colors.faint, .align = Align::CENTRE, .width = inside.width});
  y += 6;
  const int bottom = verdict.text.empty() ? inside.bottom() : foot - 2;
  drawProse(sheet, owner, *item, {inside.x, y, inside.width, bottom - y});
}

void drawScrollMarks(Sheet& sheet, bool moreAbove, bool moreBelow) {
  if (moreAbove) sheet.art("more_up", {pageList.right() + 2, pageList.y + 2, 9, 7});
  if (moreBelow) sheet.art("more_down", {pageList.right() + 2, pageList.bottom() - 9, 9, 7});
}

bool drawTiers(Sheet& sheet, const Item& item, int carried, int left, int y) {
  if (item.kind != Kind::UPGRADE || item.limit > mostTiers) return false;
  for (int tier = 0; tier < item.limit; ++tier)
    sheet.art(tier < carried ? "pip_lit" : "pip", {left + tier * pipSize, y, pipSize, pipSize});
  return true;
}

} // namespace kata::items
