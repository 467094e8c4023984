#include "objectives.hpp"

#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/sound.hpp>
#include <kata/format.hpp>
#include <kata/time.hpp>
#include <kata/words.hpp>

#include <algorithm>

namespace kata::quests {

Objectives::Objectives(Context& game, const Settings& settings, const Catalogue<Goal>& goals,
                       const Catalogue<Quest>& quests, const Progress& progress)
    : game_(game), bus_(game.bus), settings_(settings), goals_(goals), quests_(quests),
      progress_(progress) {
  game.memory.transient("objectives", open_);
  bus_.publishes<Objective, ShowStatus, PlaySound>();
  bus_.reads<ControlLock>();
}

void Objectives::check() const {
  for (const Goal& goal : goals_.all) {
    Conditions::check(goal.source["when"], game_.problems);
    Conditions::checkText(goal.text, goal.source.at("text"), game_.problems);
  }
}

void Objectives::clear() {
  for (const auto& [tag, wait] : std::exchange(open_, {})) bus_.withdraw<Objective>(tag);
}

Name Objectives::questOf(Name tag) const {
  if (const Goal* goal = goals_.find(tag)) return goal->quest;
  const Name quest = tag.text().substr(0, tag.text().rfind('/'));
  return quest != tag && quests_.find(quest) ? quest : Name();
}

std::vector<Objectives::Current> Objectives::current() const {
  const Conditions& conditions = progress_.conditions();
  std::vector<Current> all;
  for (const Goal& goal : goals_.all)
    if (conditions.hold(goal.when))
      all.push_back({goal.id, conditions.filled(goal.text), goal.priority});
  for (const Quest& quest : quests_.all)
    if (const Standing* it = progress_.of(quest); it && !it->done && it->stage >= 0 &&
                                                  it->stage < std::ssize(quest.stages) &&
                                                  !quest.stages[it->stage].text.empty())
      all.push_back({fmt::format("{}/{}", quest.id, it->stage + 1),
                     progress_.textOf(quest, it->stage), quest.priority});
  std::ranges::stable_sort(all, std::greater{}, &Current::priority);
  return all;
}

void Objectives::settle(bool paused, bool silent) {
  const std::vector<Current> all = current();
  std::erase_if(open_, [&](const auto& entry) {
    const bool over = std::ranges::count(all, entry.first, &Current::tag) == 0;
    if (over) bus_.withdraw<Objective>(entry.first);
    return over;
  });

  const bool free = !paused && bus_.all<ControlLock>().empty();
  const Ticks delay = silent ? 0 : toTicks(settings_.delay) + 1;
  for (const auto& [tag, text, priority] : all) {
    bus_.retain(Objective{{}, tag, text, priority});
    Ticks& wait = open_.try_emplace(tag, delay).first->second;
    if (!free || wait == 0) continue;
    if (--wait > 0 || settings_.announcement.empty()) continue;
    bus_.publish(ShowStatus{fill(settings_.announcement, {{"text", text}})});
    if (settings_.sound) bus_.publish(PlaySound{settings_.sound});
  }
}

} // namespace kata::quests
