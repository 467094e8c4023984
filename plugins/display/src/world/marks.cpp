#include "world/marks.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/map.hpp>
#include <kata/events/rooms.hpp>

namespace kata::display {
namespace {

constexpr float arrowInset = 8;
constexpr float stickReach = 1.5F * pixelsPerUnit;

} // namespace

std::optional<Vec2> edgeToward(Vec2 place, float inset) {
  if (nearCanvas(place, 0)) return std::nullopt;
  const Vec2 half = canvasSize / 2;
  const Vec2 away = place - half;
  return whole(half + away / std::max(std::abs(away.x) / (half.x - inset),
                                      std::abs(away.y) / (half.y - inset)));
}

Marks::Marks(Bus& bus, Name image) : bus_(bus), image_(image) {
  bus.reads<HudHidden, ExitMark, KnownRoom, Unseen, RoomHold, Pause>();
}

void Marks::draw(Graphics& graphics, const View& view, std::span<const Subject> subjects,
                 std::optional<Vec2> hero, const AimShown& aim) const {
  if (aim.pointer)
    if (const Animation& reticle = graphics.images.find(image_, "reticle"); !reticle.empty())
      graphics.painter.draw(reticle[0], {*aim.pointer}, {}, Paint::LUMINOUS);
  if (!hero || !bus_.all<HudHidden>().empty() || !bus_.all<Pause>().empty()) return;
  if (const Vec2 way = normalized(toPixels(aim.toward)); !aim.pointer && way != Vec2{})
    point(graphics, "aim", whole(*hero + way * stickReach), way);

  const auto beyond = [&](const char* mark, Vec2 place, Color tint) {
    if (const auto at = edgeToward(place, arrowInset))
      point(graphics, mark, *at, place - canvasSize / 2, tint);
  };
  for (const Subject& it : subjects)
    if (it.role == Role::ENEMY && bus_.get<Fighter>(it.entity) && !bus_.get<Unseen>(it.entity))
      beyond("enemy", it.area.centre(), {});
  if (!bus_.all<RoomHold>().empty()) return;
  for (const ExitMark& exit : bus_.all<ExitMark>()) {
    const auto* room = bus_.get<KnownRoom>(exit.to);
    if (exit.open && sane(exit.x, exit.y))
      beyond("exit", view.place(xy(exit)), Color{}.faded(room && room->visited ? 0.5F : 1));
  }
}

// Pixel art turns cleanly only by right angles, so each has a second picture for the diagonals.
void Marks::point(Graphics& graphics, const std::string& mark, Vec2 at, Vec2 way,
                  Color tint) const {
  const int eighth = static_cast<int>(std::lround(angleOf({way.x, -way.y}) / 45) + 8) % 8;
  const Animation& art = graphics.images.find(image_, eighth % 2 == 0 ? mark : mark + "Slant");
  const int quarter = eighth / 2;
  if (!art.empty())
    graphics.painter.draw(art[0], {.at = at, .angle = static_cast<float>(quarter * 90)}, tint,
                          Paint::LUMINOUS);
}

} // namespace kata::display
