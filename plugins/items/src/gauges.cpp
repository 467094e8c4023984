#include "gauges.hpp"

#include <kata/events/hud.hpp>
#include <kata/text.hpp>
#include <kata/words.hpp>

namespace kata::items {
namespace {

const Name potionTag("potion");
const Name giftTag("gift");

constexpr int gaugeOrder = 10;
constexpr int purseRight = 148; // where the health bar ends
constexpr int purseTop = 24;
constexpr Rect firstBoon{6, 39, 16, 16};
constexpr int boonPitch = 18;
constexpr int mostBoons = 12;
constexpr int barWidth = 34;

void showPotion(const Bearer& bearer, const PowersState& powers, Entity player) {
  const auto& items = bearer.catalogue.items.all;
  const auto first = std::ranges::find(items, Kind::POTION, &Item::kind);
  if (first == items.end()) return;
  // With none carried, the empty slot still teaches its key.
  const Item* chosen = bearer.satchel.potion();
  const Item& item = chosen ? *chosen : *first;
  const std::string label = fill(bearer.settings.text.potionLabel, {{"name", item.name}});
  bearer.bus.retain(HudSlot{.entity = player,
                            .tag = potionTag,
                            .order = bearer.settings.potionSlot,
                            .image = item.texture,
                            .animation = item.animation,
                            .action = "usePotion",
                            .label = label,
                            .selected = powers.potionLabel.running(bearer.now),
                            .readiness = powers.potionDelay.progress(bearer.now),
                            .count = bearer.satchel.count(item.id)});
}

void showGift(const Bearer& bearer, const PowersState& powers, Entity player) {
  const Item* gift = bearer.satchel.gift();
  if (!gift) return bearer.bus.withdraw<HudSlot>(player, giftTag);
  const int seconds = static_cast<int>(std::ceil(powers.giftCooldown.secondsLeft(bearer.now)));
  const bool allowed = bearer.healthShare() <= gift->use.belowHealth;
  const float waiting = powers.giftCooldown.progress(bearer.now);
  bearer.bus.retain(HudSlot{.entity = player,
                            .tag = giftTag,
                            .order = bearer.settings.giftSlot,
                            .image = gift->texture,
                            .animation = gift->animation,
                            .action = "ability",
                            .label = gift->name,
                            .readiness = allowed || seconds > 0 ? waiting : 0,
                            .count = seconds > 0 ? seconds : -1});
}

void drawBoon(Sheet& sheet, const Item& item, const Timer& timer, Ticks now, Rect place) {
  const Rect track{place.right() + 2, place.y + 5, barWidth, 6};
  Rect bar = track.inset(1);
  bar.width =
      static_cast<int>(std::ceil(static_cast<float>(bar.width) * (1 - timer.progress(now))));
  const std::string seconds = fmt::format("{:.0f}", std::ceil(timer.secondsLeft(now)));
  const int right = track.right() + textWidth(seconds, TextSize::SMALL) + 6;
  sheet.box({place.middle(), place.y + 1, right - place.middle(), 14}, sheet.colors.shade);
  sheet.icon(item, place);
  sheet.box(track, sheet.colors.track);
  sheet.box(bar, item.color);
  sheet.text(seconds, track.right() + 3, place.y + 1, {sheet.colors.bright});
}

} // namespace

void showSlots(const Bearer& bearer, const PowersState& powers) {
  const Entity player = bearer.senses.player();
  if (!player) return;
  showPotion(bearer, powers, player);
  showGift(bearer, powers, player);
}

void drawSum(Sheet& sheet, const Bearer& bearer, int sum, int right, int y, Color color) {
  if (const Item* coin = bearer.catalogue.items.find(bearer.settings.currency))
    sheet.icon(*coin, {right - 13, y - 1, 16, 16});
  sheet.text(std::to_string(sum), right - 13, y, {.color = color, .align = Align::RIGHT});
}

void drawGauges(Sheet& sheet, const Bearer& bearer, const PowersState& powers) {
  sheet.moveTo(gaugeOrder);
  const int gold = bearer.satchel.count(bearer.settings.currency);
  const int width = textWidth(std::to_string(gold), TextSize::SMALL) + 18;
  sheet.box({purseRight - width, purseTop - 1, width, 15}, sheet.colors.shade);
  drawSum(sheet, bearer, gold, purseRight - 2, purseTop, sheet.colors.accent);
  Rect place = firstBoon;
  for (const Boon& boon : powers.boons) {
    const Item* item = bearer.catalogue.items.find(boon.itemId);
    if (!item || place.y >= firstBoon.y + mostBoons * boonPitch) continue;
    drawBoon(sheet, *item, boon.timer, bearer.now, place);
    place.y += boonPitch;
  }
}

} // namespace kata::items
