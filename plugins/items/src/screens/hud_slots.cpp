#include "screens/hud_slots.hpp"

#include "screens/icons.hpp"

#include <kata/events/hud.hpp>
#include <kata/words.hpp>

namespace kata::items {
namespace {

const Name potionTag("potion");
const Name giftTag("gift");

constexpr int gaugeOrder = 10;
constexpr int purseRight = 148; // where the health bar ends
constexpr int purseTop = 24;
constexpr Rect firstPower{6, 39, 16, 16};
constexpr int powerPitch = 18;
constexpr int mostPowers = 12;
constexpr int barWidth = 34;
constexpr int gaugeLine = 13; // too low for large text, which would reach the next gauge

void showPotion(const PlayerItems& owner, const PowersState& powers, Entity player) {
  const auto& items = owner.catalogue.items.all;
  const auto first = std::ranges::find(items, Kind::POTION, &Item::kind);
  if (first == items.end()) return;
  // With none carried, the empty slot still teaches its key.
  const Item* chosen = owner.satchel.potion();
  const Item& item = chosen ? *chosen : *first;
  const std::string label = fill(owner.settings.text.potionLabel, {{"name", item.name}});
  owner.bus.retain(HudSlot{.entity = player,
                           .tag = potionTag,
                           .order = owner.settings.potionSlot,
                           .image = item.texture,
                           .animation = item.animation,
                           .action = "usePotion",
                           .label = label,
                           .selected = powers.potionLabel.running(owner.now),
                           .readiness = powers.potionDelay.progress(owner.now),
                           .count = owner.satchel.count(item.id)});
}

void showGift(const PlayerItems& owner, const PowersState& powers, Entity player) {
  const Item* gift = owner.satchel.gift();
  if (!gift) return owner.bus.withdraw<HudSlot>(player, giftTag);
  const int seconds = static_cast<int>(std::ceil(powers.giftCooldown.secondsLeft(owner.now)));
  const bool allowed = owner.healthShare() <= gift->use.belowHealth;
  const float waiting = powers.giftCooldown.progress(owner.now);
  owner.bus.retain(HudSlot{.entity = player,
                           .tag = giftTag,
                           .order = owner.settings.giftSlot,
                           .image = gift->texture,
                           .animation = gift->animation,
                           .action = "ability",
                           .label = gift->name,
                           .readiness = allowed || seconds > 0 ? waiting : 0,
                           .count = seconds > 0 ? seconds : -1});
}

void drawPower(Canvas& canvas, const Colors& colors, const Item& item, const Timer& timer,
               Ticks now, Rect place) {
  const Rect track{place.right() + 2, place.y + 5, barWidth, 6};
  Rect bar = track.inset(1);
  bar.width =
      static_cast<int>(std::ceil(static_cast<float>(bar.width) * (1 - timer.progress(now))));
  const std::string seconds = fmt::format("{:.0f}", std::ceil(timer.secondsLeft(now)));
  const int right = track.right() + textWidth(seconds, TextSize::SMALL) + 6;
  canvas.box({place.middle(), place.y + 1, right - place.middle(), 14}, colors.shade, gaugeOrder);
  drawIcon(canvas, item, place, gaugeOrder);
  canvas.box(track, colors.track, gaugeOrder);
  canvas.box(bar, item.color, gaugeOrder);
  canvas.writeLine({seconds, colors.bright, TextSize::SMALL, Align::LEFT},
                   {track.right() + 3, place.y + 1, right - track.right(), gaugeLine}, gaugeOrder);
}

} // namespace

void showSlots(const PlayerItems& owner, const PowersState& powers) {
  const Entity player = owner.senses.player();
  if (!player) return;
  showPotion(owner, powers, player);
  showGift(owner, powers, player);
}

void drawGauges(Canvas& canvas, const PlayerItems& owner, const PowersState& powers) {
  const Colors& colors = owner.settings.colors;
  const int gold = owner.satchel.count(owner.settings.currency);
  const int width = textWidth(std::to_string(gold), TextSize::SMALL) + 18;
  canvas.box({purseRight - width, purseTop - 1, width, 15}, colors.shade, gaugeOrder);
  drawSum(canvas, owner, gold, {purseRight - width, purseTop, width - 2, gaugeLine}, colors.accent,
          gaugeOrder);
  Rect place = firstPower;
  for (const ActivePower& power : powers.active) {
    const Item* item = owner.catalogue.items.find(power.itemId);
    if (!item || place.y >= firstPower.y + mostPowers * powerPitch) continue;
    drawPower(canvas, colors, *item, power.timer, owner.now, place);
    place.y += powerPitch;
  }
}

} // namespace kata::items
