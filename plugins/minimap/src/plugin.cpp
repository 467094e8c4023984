// Draws the known rooms of the player's region, afresh whenever something that it shows changes.

#include "drawing.hpp"

#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/preferences.hpp>
#include <kata/plugin.hpp>

namespace kata::minimap {
namespace {

constexpr float hereFps = 2;

struct Shown {
  bool playing = false;
  bool stale = false;
};
KATA_STRUCT(Shown, (playing, stale));

class Minimap {
public:
  explicit Minimap(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()),
        option_(game, "minimap", settings_.option), canvas_(game, settings_.image, hereFps) {
    game.memory.transient("shown", shown_);
    bus_.publishes<HudCorner>();
    watch<CurrentRoom, KnownRoom, ExitMark, HudHidden, BossBar, Preference>();
    bus_.on<GameStarted>([this](const GameStarted&) { setPlaying(true); });
    bus_.on<ShowTitle>([this](const ShowTitle&) { setPlaying(false); });
    bus_.on<Settle>([this](const Settle&) { settle(); });
  }

  void check() {
    canvas_.check(game_.settingsNode().at("image"),
                  {"frame", "here", "cleared", "hostile", "unexplored", "shut"});
  }

  void start() { option_.offer(); }
  void resume() { start(); }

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
    if (const auto corner = compose())
      bus_.retain(*corner);
    else
      bus_.withdraw<HudCorner>();
    canvas_.finish();
  }

  /// A boss's bar needs the bottom of the screen, and a map of one room tells nothing.
  std::optional<HudCorner> compose() {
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
    return draw(canvas_, layout, shut, settings_);
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  OfferedOption option_;
  Canvas canvas_;
  Shown shown_;
};

} // namespace
} // namespace kata::minimap

KATA_PLUGIN(kata::minimap::Minimap);
