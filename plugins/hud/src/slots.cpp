#include "slots.hpp"

#include <kata/text.hpp>

#include <fmt/format.h>

namespace kata::hud {
namespace {

constexpr int slotSize = 28;
constexpr int slotBorder = 2;
constexpr int slotGap = 3;
constexpr int capHeight = 16;
constexpr int capOverlap = 4;
constexpr int rowHeight = slotSize + capHeight - capOverlap + slotGap;
constexpr int labelHeight = 15;
constexpr std::size_t mostSlots = 48; // three rows

int capWidth(const std::string& key) {
  return textWidth(key, TextSize::SMALL) + 7;
}

void paintKeyCap(Canvas& canvas, const Colors& colors, const std::string& tag,
                 const std::string& key, Rect slot) {
  const int middle = slot.x + slot.width / 2;
  const Rect cap{middle - capWidth(key) / 2, slot.y + slotSize - capOverlap, capWidth(key),
                 capHeight};
  canvas.art("keycap", cap, 24, tag + ".key");
  canvas.put(ScreenText{.tag = tag + ".key",
                        .text = key,
                        .x = middle,
                        .y = cap.y,
                        .size = TextSize::SMALL,
                        .align = Align::CENTRE,
                        .color = colors.keyText,
                        .shadow = transparent,
                        .order = 24});
}

} // namespace

Slots::Slots(Context& game, const Colors& colors, const KeyNames& keys)
    : bus_(game.bus), colors_(colors), keys_(keys), images_(game) {
  bus_.reads<HudSlot>();
}

Taken Slots::paint(Canvas& canvas, int edge) {
  const auto retained = bus_.all<HudSlot>();
  std::vector<HudSlot> slots(retained.begin(), retained.end());
  std::ranges::stable_sort(slots, {}, &HudSlot::order);
  slots.resize(std::min(slots.size(), mostSlots));

  int x = margin;
  int y = canvasHeight - rowHeight - slotGap;
  int right = 0;
  std::string labels;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const HudSlot& slot = slots[i];
    const std::string key = slot.action ? keys_.label(slot.action) : "";
    const int width = std::max(slotSize, capWidth(key));
    if (x + width > edge - margin) {
      x = margin;
      y -= rowHeight;
    }
    const std::string tag = fmt::format("slot{}", i);
    const Rect place{x + (width - slotSize) / 2, y, slotSize, slotSize};
    paintSlot(canvas, tag, slot, place);
    if (!key.empty()) paintKeyCap(canvas, colors_, tag, key, place);
    if (slot.selected && !slot.label.empty())
      labels.append(labels.empty() ? "" : " · ").append(keys_.expand(slot.label.view()));
    right = std::max(right, x + width);
    x += width + slotGap;
  }
  if (labels.empty()) return {right, y};

  const auto lines = wrapText(labels, edge - 2 * margin, TextSize::SMALL);
  const std::string text = joinLines(lines);
  y -= labelHeight + (static_cast<int>(lines.size()) - 1) * fontMetrics(TextSize::SMALL).lineHeight;
  canvas.put(ScreenText{.tag = "slotLabel",
                        .text = text,
                        .x = margin + 1,
                        .y = y,
                        .size = TextSize::SMALL,
                        .color = colors_.accent,
                        .order = 24});
  return {std::max(right, margin + textWidth(text, TextSize::SMALL)), y};
}

void Slots::paintSlot(Canvas& canvas, const std::string& tag, const HudSlot& slot, Rect place) {
  canvas.art(slot.selected ? "slot_selected" : "slot", place, 20, tag);
  Rect inside = place.inset(slotBorder);
  if (slot.image) {
    const Rect icon = iconPlace(slot, inside);
    canvas.put(ScreenImage{.tag = tag + ".icon",
                           .image = slot.image,
                           .animation = slot.animation,
                           .x = icon.x,
                           .y = icon.y,
                           .width = icon.width,
                           .height = icon.height,
                           .tint = Color{}.faded(slot.count == 0 ? 0.35F : 1),
                           .order = 21});
  }
  if (slot.count >= 0) {
    const std::string count = std::to_string(slot.count);
    canvas.put(ScreenText{.tag = tag + ".count",
                          .text = count,
                          .x = inside.x + inside.width,
                          .y = inside.y - 2,
                          .size = TextSize::SMALL,
                          .align = Align::RIGHT,
                          .color = colors_.text,
                          .order = 23});
  }
  if (slot.readiness < 1) {
    const float waiting = 1 - std::max(slot.readiness, 0.0F);
    inside.height = static_cast<int>(std::ceil(static_cast<float>(inside.height) * waiting));
    canvas.box(inside, colors_.shade, 22, tag + ".cooldown");
  }
}

/// Centred at its own size, or shrunk to fit. A plain PNG fills the slot.
Rect Slots::iconPlace(const HudSlot& slot, Rect room) {
  const Atlas* atlas = isAtlas(slot.image.text()) ? images_.atlas(slot.image.str()) : nullptr;
  if (!atlas) return room;
  const auto found = atlas->animations.find(slot.animation.text());
  if (found == atlas->animations.end() || found->second.empty()) return room;
  const AtlasRegion& art = found->second.front();
  const int longest = std::max({art.fullWidth, art.fullHeight, room.width});
  const int width = art.fullWidth * room.width / longest;
  const int height = art.fullHeight * room.width / longest;
  return {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
}

} // namespace kata::hud
