// Plays the game. It reads what is on the screen, and publishes nothing but keys.

#include "errands.hpp"

#include <kata/events/player.hpp>
#include <kata/format.hpp>
#include <kata/plugin.hpp>
#include <menus/events.hpp>

namespace kata::bot {
namespace {

struct Mind {
  Ticks now = 0;
  bool resting = false;
  int chosen = 0; ///< choices made in this dialogue
  int discoveries = 0;
  Ticks discoveredAt = 0;
  Entity room;
  Ticks calmSince = 0; ///< it has been in this room, with no enemy
  std::string doing;
};
KATA_STRUCT(Mind, (now, resting, chosen, discoveries, discoveredAt, room, calmSince, doing));

class Bot {
public:
  explicit Bot(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()), senses_(bus_),
        keys_(bus_), dangers_(game, senses_, settings_),
        fighting_(game, keys_, dangers_, settings_), supplies_(game, keys_, settings_),
        errands_(game, senses_, keys_, fighting_, supplies_, settings_) {
    game.memory.transient("mind", mind_);
    declareView(bus_);
    bus_.reads<ActionClaim, Pause, ControlLock>();
    bus_.on<Input>([this](const Input& e) { play(e.tick); });
    bus_.on<Settle>([this](const Settle& e) {
      mind_.now = e.now;
      const auto* room = bus_.all<CurrentRoom>().first();
      if (!room || !room->cleared || std::exchange(mind_.room, room->entity) != room->entity)
        mind_.calmSince = e.tick;
      if (!e.paused) dangers_.watch(e.now);
    });
    bus_.on<menus::MenuOpened>([this](const menus::MenuOpened& e) {
      mind_.resting = mind_.resting || e.menu == settings_.restsAt;
    });
  }

private:
  void play(Ticks tick) {
    if (mind_.resting) return;
    watchProgress(tick);
    if (const ActionClaim* screen = askingToConfirm()) {
      keys_.steer({});
      mind_.doing = "answering a menu, a shop or a dialogue";
      if (tick % toTicks(settings_.pace) == 0) answer(*screen);
    } else if (tick % toTicks(Course::interval) == 0) {
      mind_.chosen = 0;
      // A trap that never rests can turn it back for ever.
      fighting_.setHeedless(settings_.style != Style::DODGE ||
                            tick - mind_.calmSince > toTicks(settings_.boldAfter));
      mind_.doing = act();
    }
  }

  const ActionClaim* askingToConfirm() const {
    const ActionClaim* top = nullptr;
    for (const ActionClaim& claim : bus_.all<ActionClaim>())
      if (claim.actions.contains("confirm") && (!top || claim.priority >= top->priority))
        top = &claim;
    return top;
  }

  /// In a menu the entry that is offered first is the one that plays on.
  void answer(const ActionClaim& screen) {
    if (const auto* browsing = bus_.get<Browsing>()) return supplies_.shop(*browsing);
    const bool choice = !screen.exclusive && screen.actions.contains("down");
    keys_.press(choice && ++mind_.chosen > settings_.choices ? "cancel" : "confirm");
  }

  std::string_view act() {
    const auto view = look(bus_, senses_, settings_);
    if (!view || !bus_.all<Pause>().empty() || !bus_.all<ControlLock>().empty()) {
      keys_.steer({});
      return "waiting for control";
    }
    supplies_.use(*view, mind_.now);
    if (view->enemies.empty()) return errands_.run(*view, mind_.now);
    return fighting_.fight(*view, mind_.now) ? "fighting" : "finding no way to an enemy";
  }

  void watchProgress(Ticks tick) {
    if (std::exchange(mind_.discoveries, errands_.discoveries()) != errands_.discoveries())
      mind_.discoveredAt = tick;
    if (tick - mind_.discoveredAt != toTicks(settings_.stuckAfter)) return;
    const Vec2 at = senses_.position(senses_.player()).value_or(Vec2{});
    if (const auto view = look(bus_, senses_, settings_))
      for (const Target& enemy : view->enemies)
        mind_.doing += fmt::format(", {} at ({:.1f}, {:.1f})", enemy.kind, enemy.at.x, enemy.at.y);
    game_.log.warning(fmt::format("stuck in {} at ({:.1f}, {:.1f}), {}: nothing new for {} s",
                                  errands_.room(), at.x, at.y, mind_.doing, settings_.stuckAfter));
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  Senses senses_;
  Keys keys_;
  Dangers dangers_;
  Fighting fighting_;
  Supplies supplies_;
  Errands errands_;
  Mind mind_;
};

} // namespace
} // namespace kata::bot

KATA_PLUGIN(kata::bot::Bot);
