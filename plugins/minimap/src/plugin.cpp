// Draws the known rooms of the player's region, afresh whenever something that it shows changes.

#include "drawing.hpp"

#include <kata/atlas.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/preferences.hpp>
#include <kata/plugin.hpp>
#include <kata/redrawn.hpp>

namespace kata::minimap {
namespace {

struct Shown {
  bool playing = false;
  bool stale = false;
};
KATA_STRUCT(Shown, (playing, stale));

class Minimap {
public:
  explicit Minimap(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()),
        option_(game, "minimap", settings_.option), images_(game, "images"), boxes_(game, "boxes") {
    game.memory.transient("shown", shown_);
    bus_.publishes<HudCorner>();
    watch<CurrentRoom, KnownRoom, ExitMark, HudHidden, BossBar, Preference>();
    bus_.on<GameStarted>([this](const GameStarted&) { setPlaying(true); });
    bus_.on<ShowTitle>([this](const ShowTitle&) { setPlaying(false); });
    bus_.on<Settle>([this](const Settle&) { settle(); });
  }

  void check() {
    Images images(game_);
    const Node where = game_.settingsNode().at("image");
    if (!settings_.image || !images.check(where, settings_.image.str())) return;
    for (const char* region : {"frame", "here", "cleared", "hostile", "unexplored", "shut"})
      images.check(where, settings_.image.str(), region);
  }

  void start() { option_.offer(); }

private:
  template <State... S>
  void watch() {
    const auto changed = [this](const auto&) { shown_.stale = true; };
    (bus_.on<S>(changed), ...);
    (bus_.onWithdrawn<S>(changed), ...);
  }

  void setPlaying(bool playing) {
    shown_.playing = playing;
    shown_.stale = true;
  }

  void settle() {
    if (!shown_.stale) return;
    shown_.stale = false;
    const Drawing drawing = compose();
    show(drawing.images, images_);
    show(drawing.boxes, boxes_);
    if (drawing.images.empty())
      bus_.withdraw<HudCorner>();
    else
      bus_.retain(drawing.corner);
  }

  /// A boss's bar needs the bottom of the screen, and a map of one room tells nothing.
  Drawing compose() const {
    const auto* room = bus_.all<CurrentRoom>().first();
    const auto* here = room ? bus_.get<KnownRoom>(room->roomId) : nullptr;
    if (!shown_.playing || !here || !here->placed || option_.chosen().value == 0 ||
        !bus_.all<HudHidden>().empty() || !bus_.all<BossBar>().empty())
      return {};
    const MapLayout layout =
        layoutOf(*here, bus_.all<KnownRoom>(), {settings_.columns, settings_.rows});
    if (layout.cells.size() < 2) return {};

    std::vector<Name> shut(here->neighbours.begin(), here->neighbours.end());
    for (const ExitMark& exit : bus_.all<ExitMark>())
      if (exit.open) std::erase(shut, exit.to);
    return draw(layout, shut, settings_);
  }

  template <class Thing>
  static void show(const std::vector<Thing>& things, Redrawn<Thing>& drawn) {
    for (Thing thing : things) {
      thing.tag = drawn.nextTag();
      drawn.put(thing);
    }
    drawn.finish();
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  OfferedOption option_;
  Redrawn<ScreenImage> images_;
  Redrawn<ScreenBox> boxes_;
  Shown shown_;
};

} // namespace
} // namespace kata::minimap

KATA_PLUGIN(kata::minimap::Minimap);
