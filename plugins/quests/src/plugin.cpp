// Retains each objective under quests/ while its conditions hold, and announces the new ones.

#include <kata/conditions.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/plugin.hpp>
#include <kata/rules.hpp>
#include <kata/schema.hpp>
#include <kata/words.hpp>

namespace kata::quests {
namespace {

/// The plugins that own facts take a tick or two to retain them again after a load.
constexpr Ticks restoringTicks = 5;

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

/// What editors are told. A file is read a goal at a time, so that one mistake hides no other.
struct GoalFile {
  std::vector<Goal> objectives;
};
KATA_STRUCT(GoalFile, (objectives));

struct QuestFile {
  std::vector<Node> objectives;
};
KATA_STRUCT(QuestFile, (objectives));

struct Journal {
  bool playing = false;
  Ticks restoring = 0;
  /// Each objective in force, and the ticks until it is announced; 0 once it has been.
  std::map<Name, Ticks> open;
};
KATA_STRUCT(Journal, (playing, restoring, open));

class Quests {
public:
  explicit Quests(Context& game)
      : game_(game), bus_(game.bus), settings_(game.settings<Settings>()), conditions_(game.bus) {
    game.memory.transient("journal", journal_);
    bus_.publishes<Objective, ShowStatus, PlaySound>();
    bus_.reads<ControlLock>();
    bus_.on<GameStarted>([this](const GameStarted& e) {
      reset({.playing = true, .restoring = e.sections.empty() ? 0 : restoringTicks});
    });
    bus_.on<ShowTitle>([this](const ShowTitle&) { reset({}); });
    bus_.on<Settle>([this](const Settle& e) { settle(e.paused); });
  }

  void check() {
    describeFolder<GoalFile>(game_, "quests");
    for (const std::string& id : game_.content.ids("quests"))
      if (const auto file = game_.content.load<QuestFile>(fmt::format("quests/{}.yaml", id)))
        for (const Node written : file->objectives) gather(written);
    std::ranges::stable_sort(goals_, std::greater{}, &Goal::priority);
  }

private:
  void gather(Node written) {
    Conditions::check(written["when"], game_.problems);
    auto goal = game_.content.read<Goal>(written);
    if (!goal) return;
    if (const Goal* earlier = find(goal->id))
      game_.problems.error(written.at("id"),
                           fmt::format("the objective '{}' is already defined at {}", goal->id,
                                       earlier->source.place()),
                           "give it another id, or change the first with a .patch.yaml file");
    else
      goals_.push_back(std::move(*goal));
  }

  const Goal* find(Name id) const {
    const auto found = std::ranges::find(goals_, id, &Goal::id);
    return found == goals_.end() ? nullptr : &*found;
  }

  void reset(Journal next) {
    for (const auto& [id, wait] : journal_.open) bus_.withdraw<Objective>(id);
    journal_ = std::move(next);
  }

  void settle(bool paused) {
    if (!journal_.playing) return;
    std::erase_if(journal_.open, [this](const auto& entry) {
      const Goal* goal = find(entry.first); // a reload may have taken it away
      if (goal && conditions_.hold(goal->when)) return false;
      bus_.withdraw<Objective>(entry.first);
      return true;
    });

    const bool free = !paused && bus_.all<ControlLock>().empty();
    const Ticks delay = journal_.restoring > 0 ? 0 : toTicks(settings_.delay) + 1;
    for (const Goal& goal : goals_) {
      if (!conditions_.hold(goal.when)) continue;
      bus_.retain(Objective{{}, goal.id, goal.text, goal.priority});
      Ticks& wait = journal_.open.try_emplace(goal.id, delay).first->second;
      if (!free || wait == 0) continue;
      if (--wait == 0) announce(goal);
    }
    if (journal_.restoring > 0) --journal_.restoring;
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
  std::vector<Goal> goals_;
  Journal journal_;
};

} // namespace
} // namespace kata::quests

KATA_PLUGIN(kata::quests::Quests);
