#include "chambers/furnishing.hpp"

#include <kata/format.hpp>

namespace kata::descent {
namespace {

constexpr int sconceSpacing = 4;
constexpr float litterChance = 0.075F;
constexpr float glimmerSpacing = 5.5F;

class Furnisher {
public:
  Furnisher(RoomFile& room, const FloorPlan& plan, const Region& region,
            const RouteSettings& settings, Dice dice)
      : room_(room), plan_(plan), region_(region), props_(region.props), settings_(settings),
        dice_(dice) {}

  void stand() {
    const Name lamp = dice_("lamp").anyOf(props_.lamps);
    for (const Tile it : plan_.all(mark::lamp)) light(lamp, it);
    for (const Tile it : plan_.all(mark::standing))
      put(mirrored("standing", it).anyOf(props_.standing), xy(it));
    for (const Tile it : plan_.all(mark::urn))
      if (on("urn", it).chance(settings_.urnChance))
        room_.fixtures.push_back({"urn", xy(it).x, xy(it).y});
    if (const Tile middle = plan_.all(mark::reward).at(0); isOpenRound(middle, 2))
      put(dice_("centre").anyOf(props_.centrepieces), xy(middle));
  }

  /// Outward from the middle, so that the two halves match.
  void hang() {
    const Name sconce = dice_("sconce").anyOf(props_.sconces);
    for (const Tile it : plan_.all(mark::wall)) {
      if (!isFace(it) || isNear(mark::door, it, 1.5F) || isSolidProp({it.x, it.y - 1})) continue;
      const int beat = fromMiddle(it) % sconceSpacing;
      if (beat == sconceSpacing / 2)
        light(sconce, it);
      else if (beat == 0 && mirrored("bare", it).chance(0.7F))
        put(mirrored("hanging", it).anyOf(props_.hangings), xy(it));
    }
  }

  /// Small lights go along the walls wherever it is still dark.
  void strew() {
    for (const Tile it : plan_.all(mark::floor)) {
      const auto lights = [&](Vec2 other) { return distance(other, xy(it)) < glimmerSpacing; };
      if (plan_.isWall({it.x, it.y - 1}) && std::ranges::none_of(lights_, lights) &&
          !isNear(mark::standing, it, 1) && !isNear(mark::urn, it, 1)) {
        light(on("glimmer", it).anyOf(props_.glimmers), it);
      } else if (Random random = on("litter", it).stream(); random.chance(litterChance) &&
                                                            !isNear(mark::pit, it, 1.5F) &&
                                                            !isNear(mark::reward, it, 2)) {
        const float x = random.range(-0.3F, 0.3F);
        put(on("sort", it).anyOf(props_.litter), xy(it) + Vec2{x, random.range(-0.2F, 0.2F)});
      }
    }
  }

  void setTraps() {
    for (const Tile it : plan_.all(mark::pit))
      room_.fixtures.push_back({"pit", xy(it).x, xy(it).y});
    const Tile start = plan_.all(mark::start).at(0);
    const auto set = [&](Name kind, Tile it, float phase) {
      if (kind)
        room_.fixtures.push_back(
            {kind, xy(it).x, xy(it).y, fmt::format(R"({{"phase":{}}})", phase)});
    };
    for (const Tile it : plan_.all(mark::floorTrap))
      set(dice_("floorTrap").anyOf(region_.floorTraps), it,
          it.x > start.x ? settings_.trapPeriod / 2 : 0);
    for (const Tile it : plan_.all(mark::wallTrap))
      if (it.x != start.x && it.y != start.y) // so that none is aimed at whoever arrives
        set(dice_("wallTrap").anyOf(region_.wallTraps), it,
            on("phase", it).stream().range(0, settings_.trapPeriod));
  }

private:
  int fromMiddle(Tile tile) const { return std::abs(2 * tile.x - (plan_.width() - 1)) / 2; }
  Dice on(const char* topic, Tile tile) const { return dice_(topic)(tile.x)(tile.y); }
  Dice mirrored(const char* topic, Tile tile) const {
    return on(topic, {fromMiddle(tile), tile.y});
  }

  /// A wall that is seen from the front, and is no lone pillar.
  bool isFace(Tile it) const {
    return !plan_.isWall({it.x, it.y - 1}) &&
           (plan_.isWall({it.x - 1, it.y}) || plan_.isWall({it.x + 1, it.y}));
  }
  bool isSolidProp(Tile it) const {
    return plan_.at(it) == mark::lamp || plan_.at(it) == mark::standing;
  }
  bool isNear(char sort, Tile tile, float range) const {
    const int reach = static_cast<int>(range);
    for (int x = -reach; x <= reach; ++x)
      for (int y = -reach; y <= reach; ++y)
        if (plan_.at({tile.x + x, tile.y + y}) == sort) return true;
    return false;
  }
  bool isOpenRound(Tile tile, float range) const {
    return std::ranges::none_of(std::array{mark::wall, mark::pit, mark::floorTrap},
                                [&](char sort) { return isNear(sort, tile, range); });
  }

  void put(Name prop, Vec2 at) {
    if (prop)
      room_.props.push_back({prop, at.x, at.y, 2 * at.x > static_cast<float>(plan_.width())});
  }
  void light(Name prop, Tile at) {
    put(prop, xy(at));
    lights_.push_back(xy(at));
  }

  RoomFile& room_;
  const FloorPlan& plan_;
  const Region& region_;
  const Furnishings& props_;
  const RouteSettings& settings_;
  Dice dice_;
  std::vector<Vec2> lights_;
};

} // namespace

void furnish(RoomFile& room, const FloorPlan& plan, const Region& region,
             const RouteSettings& settings, Dice dice) {
  Furnisher furnisher(room, plan, region, settings, dice);
  furnisher.stand();
  furnisher.hang();
  furnisher.strew();
  furnisher.setTraps();
}

} // namespace kata::descent
