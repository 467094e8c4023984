#include "screens/page.hpp"

#include "screens/icons.hpp"

#include <kata/words.hpp>

namespace kata::items {
namespace {

using enum TextSize;

constexpr Rect usualPanel{56, 16, 528, 328};
constexpr Rect largePanel{8, 4, 624, 352};
constexpr int sideMargin = 22;
constexpr int footHeight = 32;
constexpr int purseWidth = 62;
constexpr int twoLines = 32;
constexpr int mostTiers = 5;
constexpr int pipSize = 7;

int heightAtItsSmallest(const std::vector<Passage>& passages, int width) {
  constexpr int gap = 4;
  int height = -gap;
  for (const Passage& it : passages)
    height += gap + static_cast<int>(wrapText(it.text, width, SMALL).size()) *
                        fontMetrics(SMALL).lineHeight;
  return height;
}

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

} // namespace

Page::Page(Canvas& drawnOn, ScreenControls& steeredBy, const KeyNames& keyNames,
           const PlayerItems& owner)
    : canvas(drawnOn), controls(steeredBy), keys(keyNames), colors(owner.settings.colors),
      owner_(owner), panel_(canvas.largeText() ? largePanel : usualPanel) {
  const int head = canvas.lineHeight(LARGE) + canvas.lineHeight(SMALL) + 25;
  const int inside = panel_.width - 2 * sideMargin;
  list_ = {panel_.x + sideMargin, panel_.y + head, inside * 56 / 100 / 6 * 6,
           panel_.height - head - footHeight};
  pane_ = {list_.right() + 12, list_.y, inside - list_.width - 12, list_.height};
}

void Page::drawFrame(const std::string& title, const std::string& subtitle, Color subtitleColor,
                     const std::string& hint) const {
  const int wide = pane_.right() - list_.x;
  controls.spot(wholeCanvas, {"cancel"});
  controls.spot(panel_, {});
  canvas.box(wholeCanvas, colors.shade, pageOrder);
  canvas.art("panel", panel_, pageOrder);
  canvas.art("rule", {list_.x, list_.y - 8, wide, 5}, pageOrder);
  canvas.art("pane", pane_, pageOrder);

  const Rect heading{list_.x, panel_.y + 12, wide - purseWidth - 8, canvas.lineHeight(LARGE)};
  const int line = canvas.lineHeight(SMALL);
  canvas.writeLine({keys.expand(title), colors.accent, LARGE, Align::LEFT}, heading, pageOrder);
  canvas.writeLine({keys.expand(subtitle), subtitleColor, SMALL, Align::LEFT},
                   {list_.x, heading.bottom() + 2, wide, line}, pageOrder);
  canvas.writeLine({keys.expand(hint), colors.faint, SMALL},
                   {list_.x, list_.bottom() + 5, wide, 17}, pageOrder);

  const Rect purse{pane_.right() - purseWidth, panel_.y + 16, purseWidth, 21};
  canvas.art("pane", purse, pageOrder);
  drawSum(canvas, owner_, owner_.satchel.count(owner_.settings.currency),
          {purse.x, purse.y, purse.width - 6, purse.height}, colors.accent, pageOrder);
}

void Page::drawList(int count, int shown, ListCursor& cursor,
                    const std::function<void(int, Rect)>& drawRow) const {
  ScrollList(std::vector(count, list_.height / shown), list_.height, cursor)
      .draw(canvas, controls, list_, {colors.faint.faded(0.4F), colors.accent, pageOrder}, drawRow);
}

void Page::drawParticulars(const Item* item, const Verdict& verdict) const {
  const Rect inside = pane_.inset(8);
  const auto between = [&](int top, int bottom) {
    return Rect{inside.x, top, inside.width, bottom - top};
  };
  const std::vector<Passage> foot{{keys.expand(verdict.text), verdict.color, SMALL}};
  const int height = canvas.heightOf(foot, inside.width, twoLines);
  const int footTop = item ? inside.bottom() + 1 - height : inside.y + (inside.height - height) / 2;
  canvas.write(foot, between(footTop, footTop + twoLines), pageOrder);
  if (!item) return;

  const int middle = inside.middle();
  canvas.art("halo", {middle - 36, inside.y - 6, 72, 72}, pageOrder, {}, item->color);
  drawIcon(canvas, *item, {middle - 24, inside.y + 6, 48, 48}, pageOrder);
  int y = inside.y + 62;
  y +=
      canvas.write({{keys.expand(item->name), colors.bright}}, between(y, y + twoLines), pageOrder);
  y += canvas.write({{keys.expand(standing(owner_, *item)), colors.faint, SMALL}},
                    between(y, y + canvas.lineHeight(SMALL)), pageOrder);
  const Rect rest = between(y + 6, footTop - 2);
  std::vector<Passage> told{{keys.expand(item->summary), colors.good, SMALL},
                            {keys.expand(item->description), colors.text, SMALL}};
  // What it does matters more than its story, and half a story is worse than none.
  if (!item->summary.empty() && heightAtItsSmallest(told, rest.width) > rest.height)
    told.pop_back();
  canvas.write(told, rest, pageOrder);
}

bool Page::drawTiers(const Item& item, int left, int y) const {
  if (item.kind != Kind::UPGRADE || item.limit > mostTiers) return false;
  for (int tier = 0; tier < item.limit; ++tier)
    canvas.art(tier < owner_.satchel.count(item.id) ? "pip_lit" : "pip",
               {left + tier * pipSize, y, pipSize, pipSize}, pageOrder);
  return true;
}

} // namespace kata::items
