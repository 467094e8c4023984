#include "boss_bars.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/hud.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

#include <fmt/format.h>

namespace kata::hud {

struct BossPart {
  BossBar bar;
  float maxHealth = 0;
  Trail trail;

  bool alive() const { return trail.health > 0; }
  bool raging() const { return bar.enraged && alive(); }
};

struct Boss {
  Entity group;
  std::vector<BossPart> parts;
};

namespace {

constexpr std::size_t mostRows = 3;
constexpr std::size_t mostParts = 6;
constexpr int barHeight = 13;
constexpr int barBorder = 2;
constexpr int narrowest = 17;
constexpr int barGap = 3;
constexpr int finialWidth = 9;
constexpr int flameWidth = 12;
constexpr int flameHeight = 7;
constexpr int skullSize = 13;
constexpr int barOrder = 30;

/// Each is as wide as its share of the maximum health, but never too narrow to see.
std::vector<Rect> shareOut(const std::vector<BossPart>& parts, Rect row) {
  double total = 0;
  for (const BossPart& part : parts) total += part.maxHealth;
  int spare = row.width - (static_cast<int>(parts.size()) - 1) * barGap;
  std::vector<int> widths;
  widths.reserve(parts.size());
  for (const BossPart& part : parts)
    widths.push_back(std::max(static_cast<int>(part.maxHealth / total * spare), narrowest));
  for (const int width : widths) spare -= width;
  for (; spare < 0; ++spare) --*std::ranges::max_element(widths);
  *std::ranges::max_element(widths) += spare;

  std::vector<Rect> places;
  for (const int width : widths) {
    places.push_back({row.x, row.y, width, row.height});
    row.x += width + barGap;
  }
  return places;
}

void paintFlames(Canvas& canvas, const std::string& tag, Rect frame) {
  const int count = std::max(frame.width / flameWidth, 1);
  const int left = frame.x + (frame.width - count * flameWidth) / 2;
  for (int i = 0; i < count; ++i)
    canvas.art(i % 2 == 0 ? "rage" : "rage_alt",
               {left + i * flameWidth, frame.y - flameHeight + 1, flameWidth, flameHeight},
               barOrder - 1, fmt::format("{}.flame{}", tag, i));
}

void paintPart(Canvas& canvas, const Colors& colors, const std::string& tag, const BossPart& part,
               Rect frame) {
  const Rect inside = frame.inset(barBorder);
  const Color dimmed = part.alive() ? Color{} : Color{130, 130, 140};
  canvas.art("bar_frame", frame, barOrder, tag, dimmed);
  if (part.trail.end > part.trail.health)
    canvas.art("bar_trail", filled(inside, part.trail.end), barOrder + 1, tag + ".trail");
  canvas.art(part.raging() ? "bar_health" : "bar_boss", filled(inside, part.trail.health),
             barOrder + 2, tag + ".health");
  if (part.raging()) paintFlames(canvas, tag, frame);
  if (!part.alive())
    canvas.art("skull", {frame.x + (frame.width - skullSize) / 2, frame.y, skullSize, skullSize},
               barOrder + 3, tag + ".dead");
  if (part.bar.label.empty()) return;
  const std::string label =
      cutToFit(translate(part.bar.label.view()), frame.width, TextSize::SMALL);
  canvas.put(ScreenText{.tag = tag + ".label",
                        .text = label,
                        .x = frame.x + frame.width / 2,
                        .y = frame.y + frame.height,
                        .size = TextSize::SMALL,
                        .align = Align::CENTRE,
                        .color = colors.text.faded(part.alive() ? 1 : 0.45F),
                        .order = barOrder});
}

} // namespace

BossBars::BossBars(Context& game, const Colors& colors, BossBarSettings settings,
                   const HealthSettings& health)
    : bus_(game.bus), colors_(colors), settings_(std::move(settings)), health_(health) {
  game.memory.transient("bossTrails", trails_);
  bus_.reads<UpdateHealth, UpdateMaxHealth>();
  bus_.onWithdrawn<BossBar>([this](const BossBar& bar) { trails_.erase(bar.entity); });
}

std::vector<Boss> BossBars::gather(Ticks now) {
  std::vector<Boss> bosses;
  for (const BossBar& bar : bus_.all<BossBar>()) {
    const auto* health = bus_.get<UpdateHealth>(bar.entity);
    const auto* most = bus_.get<UpdateMaxHealth>(bar.entity);
    if (!health || !most || most->maxHealth <= 0 || !std::isfinite(most->maxHealth)) continue;
    const float share = health->health / most->maxHealth;
    if (!std::isfinite(share)) continue;
    Trail& trail = trails_[bar.entity];
    trail.follow(std::clamp(share, 0.0F, 1.0F), now, health_);

    const Entity group = bar.group ? bar.group : bar.entity;
    auto boss = std::ranges::find(bosses, group, &Boss::group);
    if (boss == bosses.end()) boss = bosses.insert(boss, {group, {}});
    boss->parts.push_back({bar, most->maxHealth, trail});
  }
  bosses.resize(std::min(bosses.size(), mostRows));
  for (Boss& boss : bosses) {
    std::ranges::stable_sort(boss.parts, {}, [](const BossPart& part) { return part.bar.order; });
    boss.parts.resize(std::min(boss.parts.size(), mostParts));
  }
  return bosses;
}

Taken BossBars::paint(Canvas& canvas, Taken taken, Ticks now) {
  const std::vector<Boss> bosses = gather(now);
  if (bosses.empty()) return taken;
  const int width = settings_.width + 2 * finialWidth;
  const int centred = (canvasWidth - width) / 2;
  const int beside = std::max(centred, taken.right + barGap);
  const bool fits = beside + width <= canvasWidth - barGap;
  const int left = fits ? beside : centred;
  int y = (fits ? canvasHeight : taken.top) - barGap;
  for (std::size_t i = 0; i < bosses.size(); ++i)
    y = paintRow(canvas, fmt::format("boss{}", i), bosses[i], left + finialWidth, y);
  return {.right = std::max(taken.right, left + width), .top = std::min(taken.top, y)};
}

int BossBars::paintRow(Canvas& canvas, const std::string& tag, const Boss& boss, int x,
                       int bottom) const {
  const bool labelled =
      std::ranges::any_of(boss.parts, [](const BossPart& part) { return !part.bar.label.empty(); });
  bottom -= labelled ? fontMetrics(TextSize::SMALL).lineHeight : margin - barGap;
  const Rect row{x, bottom - barHeight, settings_.width, barHeight};
  const std::vector<Rect> places = shareOut(boss.parts, row);
  for (std::size_t i = 0; i < places.size(); ++i)
    paintPart(canvas, colors_, fmt::format("{}.{}", tag, i), boss.parts[i], places[i]);
  canvas.art("finial_w", {x - finialWidth, row.y, finialWidth, barHeight}, barOrder, tag + ".west");
  canvas.art("finial_e", {x + row.width, row.y, finialWidth, barHeight}, barOrder, tag + ".east");

  const auto titled = std::ranges::find_if(
      boss.parts, [](const BossPart& part) { return !part.bar.title.empty(); });
  const bool raging = std::ranges::any_of(boss.parts, &BossPart::raging);
  const std::string mood = raging ? translate(settings_.enraged) : "";
  const int room = row.width - textWidth(mood, TextSize::NORMAL);
  const std::string title =
      (titled == boss.parts.end()
           ? ""
           : cutToFit(translate(titled->bar.title.view()), room, TextSize::NORMAL)) +
      mood;
  const int top = row.y - flameHeight + 2 - fontMetrics(TextSize::NORMAL).lineHeight;
  canvas.put(ScreenText{.tag = tag,
                        .text = title,
                        .x = x + row.width / 2,
                        .y = top,
                        .align = Align::CENTRE,
                        .color = raging ? colors_.alarm : colors_.accent,
                        .order = barOrder});
  return top;
}

} // namespace kata::hud
