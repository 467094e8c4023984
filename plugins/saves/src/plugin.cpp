// A save takes two ticks, because a host's events wait for the next one. `saveRequested` goes out
// in `settle`. It arrives first in the next tick, when nothing is half done, and the sections that
// answer it are kept in that tick's `settle`.

#include "all_slots.hpp"
#include "autosave.hpp"
#include "lacking.hpp"
#include "playthrough.hpp"
#include "save_indicator.hpp"

#include <kata/definitions.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/rooms.hpp>
#include <kata/plugin.hpp>

#include <stdexcept>
#include <variant>

namespace kata::saves {

class Saves {
public:
  explicit Saves(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()), all_(game, settings_),
        slots_(all_.story), autosave_(bus_), indicator_(game, settings_.sign) {
    bus_.publishes<SaveRequested, GameStarted, CurrentSave, ShowStatus, ShowTitle>();
    bus_.reads<CurrentRoom>();
    bus_.on<StartNewGame>([this](const StartNewGame& e) { request_ = e; });
    bus_.on<LoadGame>([this](const LoadGame& e) { request_ = e; });
    bus_.on<ReturnToLastSave>([this](const ReturnToLastSave& e) { request_ = e; });
    bus_.on<EraseSave>([this](const EraseSave& e) { erase(e.slot); });
    bus_.on<StartRun>([this](const StartRun& e) { startRun(e); });
    bus_.on<FinishRun>([this](const FinishRun&) { finishRun(); });
    bus_.on<LeaveSideGame>([this](const LeaveSideGame&) { leaveSideGame(); });

    bus_.on<GameStarted>([this](const GameStarted& e) { begin(e); });
    bus_.on<RoomEntered>([this](const RoomEntered& e) { arrive(e.roomId); });
    bus_.on<ShowTitle>([this](const ShowTitle&) { leave(); });
    bus_.on<Quit>([this](const Quit&) { leave(); });
    bus_.on<PluginInfo>([this](const PluginInfo& e) { notePlugin(e); });

    bus_.on<SaveRequested>([this](const SaveRequested&) { gather(); });
    bus_.on<SaveSection>([this](const SaveSection& e) { hear(e); });
    bus_.on<SaveFailed>([this](const SaveFailed& e) { bus_.publish(ShowStatus{e.text}); });
    bus_.on<SlotRefused>([this](const SlotRefused& e) {
      if (noTitleScreen_ && e.text != settings_.messages.empty) bus_.publish(ShowStatus{e.text});
    });
    bus_.on<Settle>([this](const Settle& e) { settle(e.paused); });
  }

  void start() {
    slots_.survey();
    // The answers tell which versions the plugins read, before any save is offered to them.
    bus_.publish(SaveRequested{});
  }

  void stop() {
    keepAnswers();
    const bool abandoned = playing_ && playing_->slot != 0 && !leaving_;
    end();
    bool written = true;
    all_.each([&](Slots& slots) { written = slots.writeUnwritten() && written; });
    if (!written)
      throw std::runtime_error("the game could not be saved, and its slot holds an earlier save");
    if (abandoned && !game_.dataDir().empty())
      throw std::runtime_error("the game in hand was not left in order; its last save stands");
  }

private:
  void settle(bool paused) {
    if (std::exchange(pluginsChanged_, false)) slots_.survey();
    all_.each([](Slots& slots) { slots.poll(); });
    --untilWrite_;
    if (playing_ && !paused) ++playing_->played;
    keepAnswers();
    if (leaving_ && !ripe()) end();
    if (untilWrite_ <= 0 && playing_ && !all_.of(playing_->sideGame).busy()) write();
    if (!newcomer_ && std::exchange(handingOver_, false)) request_ = ReturnToLastSave{};

    if (request_ && !leaving_)
      std::visit([this](const auto& request) { serve(request); }, *std::exchange(request_, {}));
    if (ripe() || newcomer_) bus_.publish(SaveRequested{});

    indicator_.tick(playing_ && playing_->failing);
    if (playing_)
      bus_.retain(CurrentSave{playing_->slot,
                              playing_->slot != 0 && !playing_->failing && autosave_.ripe(true)});
  }

  // Saving

  bool ripe() {
    return playing_ && playing_->arrived && !starting_ && autosave_.ripe(leaving_ || handingOver_);
  }

  /// Another's request may come in the midst of things, so it counts only when ours cannot come.
  void gather() {
    newcomer_ = false;
    const auto* room = bus_.all<CurrentRoom>().first();
    if (!(leaving_ || bus_.origin().publisher == game_.id) || room == nullptr || !ripe()) return;
    answers_ =
        Save{.roomId = room->roomId.str(), .place = room->title.str(), .title = autosave_.take()};
    for (const PluginInfo& plugin : bus_.all<PluginInfo>())
      if (plugin.status == PluginStatus::ON && !plugin.host)
        answers_->plugins[plugin.tag.str()] = plugin.version.str();
  }

  void hear(const SaveSection& section) {
    all_.learn(section.plugin, section.version);
    if (playing_) playing_->hear(section.plugin.str(), {section.version, section.data.json.str()});
  }

  void keepAnswers() {
    if (!answers_) return;
    playing_->keep(*std::exchange(answers_, {}));
    if (!playing_->last.title.empty()) write(); // before a later save can take its place
    if (leaving_) end();
  }

  void write() {
    if (!playing_ || !std::exchange(playing_->unwritten, false)) return;
    untilWrite_ = toTicks(settings_.writeInterval);
    all_.of(playing_->sideGame)
        .write(playing_->slot, playing_->last, [this, slot = playing_->slot](bool written) {
          for (auto* game : {&playing_, &starting_})
            if (*game && (*game)->slot == slot) (*game)->failing = !written;
          // A run is saved at every wound.
          if (written && (slot > 0 || bus_.all<RoomHold>().empty())) indicator_.saved();
        });
    playing_->last.title.clear();
  }

  /// A plugin that comes back in mid-game runs on its defaults, and all that it gained would be
  /// lost. So the game is saved and loaded, which hands it its section.
  void notePlugin(const PluginInfo& plugin) {
    const bool on = plugin.status == PluginStatus::ON;
    newcomer_ = newcomer_ || on;
    if (!playing_) {
      pluginsChanged_ = true;
      return;
    }
    if (on && playing_->lacksItsSection(plugin.tag.str())) handingOver_ = true;
    if (!on) playing_->restored.erase(plugin.tag.str());
  }

  // Starting and leaving

  void serve(StartNewGame request) { launch(slots_.openNew(request.slot)); }
  void serve(LoadGame request) {
    write();
    noTitleScreen_ = request.orNew;
    auto opened = request.restorePoint ? slots_.openRestorePoint(request.restorePoint)
                                       : slots_.openSaved(request.slot);
    if (!opened && request.orNew) opened = slots_.openNew(0);
    if (!opened && request.orNew) launch(Playthrough{.failing = true});
    launch(opened);
  }
  void serve(ReturnToLastSave) {
    write();
    if (playing_) launch(Playthrough(*playing_));
  }

  struct OpenedRun {
    Name sideGame;
    Slots::Opened opened;
  };
  void serve(const OpenedRun& run) { launch(run.opened, run.sideGame); }

  /// The game in hand is left only once the run is sure to begin.
  void startRun(const StartRun& request) {
    if (!all_.knows(request.sideGame)) return;
    Slots& slots = all_.of(request.sideGame);
    auto opened = request.roomId ? slots.openNew(runSlot) : slots.openSaved(runSlot);
    if (!opened) return;
    if (request.roomId) opened->found.save.roomId = request.roomId.str();
    if (!playing_ || !playing_->sideGame) cameFrom_ = playing_ ? playing_->slot : 0;
    leave();
    request_ = OpenedRun{request.sideGame, *opened};
  }

  void finishRun() {
    if (!playing_ || playing_->slot != runSlot) return;
    playing_->slot = 0;
    playing_->unwritten = playing_->failing = false;
    all_.of(playing_->sideGame).erase(runSlot);
  }

  void leaveSideGame() {
    if (cameFrom_ == 0 || !playing_ || !playing_->sideGame) return bus_.publish(ShowTitle{});
    leave();
    request_ = LoadGame{cameFrom_};
  }

  void launch(const std::optional<Slots::Opened>& opened, Name sideGame = {}) {
    if (!opened) return;
    launch(Playthrough{opened->slot, opened->found.save, opened->found.save.played, sideGame});
    if (opened->found.status == SlotStatus::BACKUP)
      bus_.publish(ShowStatus{settings_.messages.fromBackup});
    const std::string lacking = tellOfLacking(opened->found.save, bus_, settings_.messages);
    if (lacking.empty()) return;
    game_.log.warning(lacking);
    bus_.publish(ShowStatus{lacking});
  }

  void launch(Playthrough game) {
    std::vector<SaveSection> sections;
    sections.reserve(game.last.sections.size());
    for (const auto& [plugin, section] : game.last.sections)
      sections.push_back({plugin, section.version, {section.data}});
    bus_.publish(GameStarted{game.last.roomId, sections});
    starting_ = std::move(game);
  }

  void begin(const GameStarted& started) {
    Playthrough next;
    if (starting_ && bus_.origin().publisher == game_.id) {
      next = *std::exchange(starting_, {});
    } else {
      next.last.roomId = started.roomId.str();
      for (const SaveSection& section : started.sections)
        next.last.sections[section.plugin.str()] = {section.version, section.data.json.str()};
    }
    end(next.slot);
    untilWrite_ = 0;
    next.arrived = false;
    handingOver_ = false;
    next.restored.clear();
    next.heard.clear();
    for (const PluginInfo& plugin : bus_.all<PluginInfo>())
      if (plugin.status == PluginStatus::ON) next.restored.insert(plugin.tag.str());
    playing_ = std::move(next);
  }

  void arrive(Name roomId) {
    if (!playing_ || std::exchange(playing_->arrived, true)) return;
    const Name saved = currentName(bus_, "rooms", playing_->last.roomId);
    if (playing_->slot != 0 && saved && saved != roomId && !isDefined(game_, "rooms", saved.text()))
      bus_.publish(ShowStatus{settings_.messages.roomGone});
  }

  void leave() {
    leaving_ = playing_.has_value();
    autosave_.leave();
    all_.each([](Slots& slots) { slots.survey(); });
  }

  /// The claim on `nextSlot` passes to the game that follows.
  void end(int nextSlot = 0) {
    if (!playing_) return;
    write();
    if (playing_->slot != nextSlot) all_.of(playing_->sideGame).close(playing_->slot);
    playing_.reset();
    answers_.reset();
    leaving_ = false;
    bus_.withdraw<CurrentSave>();
  }

  void erase(int slot) {
    const auto holds = [slot](const auto& game) { return game && game->slot == slot; };
    if (slot != 0 && (holds(playing_) || holds(starting_)))
      slots_.refuse(slot, settings_.messages.inPlay);
    else
      slots_.erase(slot);
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  AllSlots all_;
  Slots& slots_; ///< the story's
  Autosave autosave_;
  SaveIndicator indicator_;
  std::optional<std::variant<StartNewGame, LoadGame, ReturnToLastSave, OpenedRun>> request_;
  std::optional<Playthrough> starting_; ///< its `gameStarted` is on its way
  std::optional<Playthrough> playing_;
  std::optional<Save> answers_; ///< what the answers to the request in hand go into
  bool leaving_ = false;
  bool handingOver_ = false;
  bool pluginsChanged_ = false; ///< since the slots said what they lack
  bool noTitleScreen_ = false;  ///< so refusals are shown in play
  bool newcomer_ = false;       ///< a plugin has been switched on, and its version is unknown
  Ticks untilWrite_ = 0;
  int cameFrom_ = 0; ///< the slot that was left for a side game
};

} // namespace kata::saves

KATA_PLUGIN(kata::saves::Saves);
