// Serves <kata/events/hud.hpp>. Each tick it reads the published state and retains the screen
// boxes, images and texts that show it.

#include "banners.hpp"
#include "boss_bars.hpp"
#include "messages.hpp"
#include "slots.hpp"
#include "vitals.hpp"
#include "wound_bars.hpp"

#include <kata/events/game.hpp>
#include <kata/events/hud_corner.hpp>
#include <kata/plugin.hpp>

namespace kata::hud {
namespace {

struct Settings {
  Name image;
  Colors colors;
  HealthSettings health;
  BannerSettings banners;
  MessageSettings messages;
  WoundBarSettings woundBars;
  BossBarSettings bossBars;

  static constexpr std::array rules{required("image")};
};
KATA_STRUCT(Settings, (image, colors, health, banners, messages, woundBars, bossBars));

class Hud {
public:
  explicit Hud(Context& game)
      : game_(game), settings_(game.settings<Settings>()), keys_(game.bus),
        canvas_(game, settings_.image), vitals_(game, settings_.colors, settings_.health),
        slots_(game, settings_.colors, keys_), banners_(game, settings_.colors, settings_.banners),
        messages_(game, settings_.colors, canvas_, keys_, settings_.messages),
        woundBars_(game, settings_.woundBars),
        bossBars_(game, settings_.colors, settings_.bossBars, settings_.health) {
    game.memory.transient("playing", playing_);
    game.bus.reads<HudHidden, HudCorner>();
    game.bus.on<GameStarted>([this](const GameStarted&) { reset(true); });
    game.bus.on<ShowTitle>([this](const ShowTitle&) { reset(false); });
    game.bus.on<Settle>([this](const Settle& settle) { paint(settle.tick); });
  }

  void check() {
    canvas_.check(game_.settingsNode().at("image"),
                  {"panel", "slot", "slot_selected", "bar_frame", "bar_health", "bar_trail",
                   "keycap", "heart", "skull", "bar_boss", "rage", "rage_alt", "finial_w",
                   "finial_e"});
  }

private:
  void reset(bool playing) {
    playing_ = playing;
    banners_.forget();
    messages_.forget();
  }

  /// Where the room along the bottom ends. Half of it is always the HUD's.
  int rightEdge() const {
    int widest = 0;
    for (const HudCorner& corner : game_.bus.all<HudCorner>())
      widest = std::max(widest, corner.width);
    return canvasWidth - std::min(widest, canvasWidth / 2);
  }

  /// Banners and messages age only while they can be read.
  void paint(Ticks tick) {
    const bool visible = playing_ && game_.bus.all<HudHidden>().empty();
    woundBars_.setVisible(visible);
    if (visible) {
      vitals_.paint(canvas_, tick);
      const int edge = rightEdge();
      const Taken taken = bossBars_.paint(canvas_, slots_.paint(canvas_, edge), tick);
      banners_.paintRoom(canvas_, taken, edge);
      banners_.paintTop(canvas_, messages_.paint(messages_.paintPrompt()));
    }
    canvas_.finish();
  }

  Context& game_;
  Settings settings_;
  KeyNames keys_;
  Canvas canvas_;
  Vitals vitals_;
  Slots slots_;
  Banners banners_;
  Messages messages_;
  WoundBars woundBars_;
  BossBars bossBars_;
  bool playing_ = false;
};

} // namespace
} // namespace kata::hud

KATA_PLUGIN(kata::hud::Hud);
