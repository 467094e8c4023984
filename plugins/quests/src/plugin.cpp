// Retains each objective under quests/ while its conditions hold, and announces the new ones.

#include <kata/catalogue.hpp>
#include <kata/conditions.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <kata/plugin.hpp>
#include <kata/rules.hpp>
#include <kata/words.hpp>

namespace kata::quests {
namespace {

struct Settings {
  std::string announcement;
  Name sound;
  float delay = 0;

  static constexpr std::array rules{between("delay", 0, 60)};
};
KATA_STRUCT(Settings, (announcement, sound, delay));

struct Goal {
  Name id;
  std::string text;
  When when;
  int priority = 0;
  Node source;

  static constexpr std::array rules{required("id"), required("text")};
};
KATA_STRUCT(Goal, (id, text, when, priority));

struct Journal {
  bool playing = false;
  bool loading = false; ///< a save, whose objectives are no news
  /// Each objective in force, and the ticks until it is announced; 0 once it has been.
  std::map<Name, Ticks> open;
};
KATA_STRUCT(Journal, (playing, loading, open));

class Quests {
public:
  explicit Quests(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()), conditions_(game.bus) {
    game.memory.transient("journal", journal_);
    bus_.publishes<Objective, ShowStatus, PlaySound>();
    bus_.reads<ControlLock>();
    bus_.on<GameStarted>([this](const GameStarted& e) { reset({.loading = !e.sections.empty()}); });
    bus_.on<GameReady>([this](const GameReady&) { begin(); });
    bus_.on<ShowTitle>([this](const ShowTitle&) { reset({}); });
    bus_.on<Settle>([this](const Settle& e) { settle(e.paused); });
  }

  void check() {
    gather(game_, "quests", {&goals_});
    for (const Goal& goal : goals_.all) {
      Conditions::check(goal.source["when"], game_.problems);
      byPriority_.push_back(&goal);
    }
    std::ranges::stable_sort(byPriority_, std::greater{}, &Goal::priority);
  }

private:
  void begin() {
    journal_.playing = true;
    if (!std::exchange(journal_.loading, false)) return;
    for (const Goal& goal : goals_.all)
      if (conditions_.hold(goal.when)) journal_.open[goal.id] = 0;
  }

  void reset(Journal next) {
    for (const auto& [id, wait] : journal_.open) bus_.withdraw<Objective>(id);
    journal_ = std::move(next);
  }

  void settle(bool paused) {
    if (!journal_.playing) return;
    std::erase_if(journal_.open, [this](const auto& entry) {
      const Goal* goal = goals_.find(entry.first); // a reload may have taken it away
      if (goal && conditions_.hold(goal->when)) return false;
      bus_.withdraw<Objective>(entry.first);
      return true;
    });

    const bool free = !paused && bus_.all<ControlLock>().empty();
    const Ticks delay = toTicks(settings_.delay) + 1;
    for (const Goal* each : byPriority_) {
      const Goal& goal = *each;
      if (!conditions_.hold(goal.when)) continue;
      bus_.retain(Objective{{}, goal.id, goal.text, goal.priority});
      Ticks& wait = journal_.open.try_emplace(goal.id, delay).first->second;
      if (!free || wait == 0) continue;
      if (--wait == 0) announce(goal);
    }
  }

  void announce(const Goal& goal) {
    if (settings_.announcement.empty()) return;
    bus_.publish(ShowStatus{fill(settings_.announcement, {{"text", goal.text}})});
    if (settings_.sound) bus_.publish(PlaySound{settings_.sound});
  }

  Context& game_;
  Bus& bus_;
  Settings settings_;
  Conditions conditions_;
  Catalogue<Goal> goals_{{"objectives", "objective"}};
  std::vector<const Goal*> byPriority_;
  Journal journal_;
};

} // namespace
} // namespace kata::quests

KATA_PLUGIN(kata::quests::Quests);
