#include "journal.hpp"

#include <kata/events/game.hpp>
#include <kata/events/side_games.hpp>
#include <kata/plugin.hpp>

namespace kata::quests {
namespace {

class Quests {
public:
  explicit Quests(Context& game)
      : game_(game), settings_(game.settings<Settings>()), progress_(game, settings_, quests_),
        objectives_(game, settings_, goals_, quests_, progress_),
        journal_(game, settings_.journal, quests_, progress_, objectives_) {
    game.memory.transient("playing", playing_);
    game.memory.transient("loading", loading_);
    Bus& bus = game.bus;
    bus.reads<SideGame>();
    bus.on<GameStarted>([this](const GameStarted& e) {
      leave();
      loading_ = !e.sections.empty();
      progress_.beginGame();
    });
    bus.on<GameReady>([this](const GameReady&) {
      playing_ = std::ranges::none_of(game_.bus.all<SideGame>(), &SideGame::playing);
    });
    bus.on<ShowTitle>([this](const ShowTitle&) { leave(); });
    // Early in the tick, so that no save comes between a quest's end and the scene that it starts.
    bus.on<Input>([this](const Input&) {
      advanced_ = playing_;
      if (playing_) progress_.advance(loading_);
    });
    bus.on<Settle>([this](const Settle& e) { settle(e.paused); });
  }

  void check() {
    gather(game_, "quests", {&goals_, &quests_});
    progress_.check();
    objectives_.check();
    journal_.check();
  }
  void start() { journal_.offer(); }
  void resume() { journal_.offer(); }

private:
  void leave() {
    playing_ = advanced_ = false;
    objectives_.clear();
    journal_.close();
  }

  void settle(bool paused) {
    if (playing_) objectives_.settle(paused, loading_);
    if (playing_ && advanced_) loading_ = false;
    journal_.draw();
  }

  Context& game_;
  Settings settings_;
  Catalogue<Goal> goals_{{"objectives", "objective"}};
  Catalogue<Quest> quests_{{"quests", "quest"}};
  Progress progress_;
  Objectives objectives_;
  Journal journal_;
  bool playing_ = false;
  bool advanced_ = false; ///< in this tick
  bool loading_ = false;  ///< a save, whose state is no news
};

} // namespace
} // namespace kata::quests

KATA_PLUGIN(kata::quests::Quests);
