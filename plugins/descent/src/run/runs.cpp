#include "run/runs.hpp"

#include <descent/events.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/format.hpp>
#include <kata/words.hpp>

namespace kata::descent {
namespace {

constexpr Ticks judgingInterval = 10;

template <class T>
Name firstOf(const Catalogue<T>& choices, Name wanted) {
  return choices.find(wanted) || choices.all.empty() ? wanted : choices.all.front().id;
}

} // namespace

Runs::Runs(Descent& descent, const Tally& tally) : it_(descent), tally_(tally) {
  Bus& bus = it_.bus;
  it_.game.memory.transient("course", course_);
  bus.publishes<SideGame, StartRun, FinishRun, LeaveSideGame, GameStarted, ShowTitle>();
  bus.publishes<DescentEnded, GrantWeapon, EquipWeapon, ShowStatus>();
  bus.on<GameStarted>([this](const GameStarted& e) { arrive(e); });
  bus.on<GameReady>([this](const GameReady&) {
    if (it_.run.active && !std::exchange(it_.run.equipped, true)) equip();
    makeUpForLostMods();
  });
  bus.on<SlotRefused>([this](const SlotRefused&) { course_.coming.reset(); });
  bus.on<ShowTitle>([this](const ShowTitle&) {
    course_.over = false;
    it_.bus.retain(SideGame{sideGame});
  });
  bus.on<EntityDied>([this](const EntityDied& e) {
    if (it_.run.active && e.entity == it_.senses.player()) end(it_.settings.summaryText.killedBy);
  });
}

void Runs::announce() {
  it_.bus.retain(SideGame{sideGame, it_.run.active || course_.over});
}

bool Runs::isOneStored() const {
  const SideSave* stored = it_.records.stored();
  const auto* game = it_.bus.get<SideGame>(sideGame);
  return stored && stored->run != SlotStatus::EMPTY && !(game && game->playing);
}

void Runs::begin(Terms terms) {
  if (terms.seed <= 0 || terms.seed >= seeds) terms.seed = 1 + it_.game.random.below(seeds - 1);
  terms.weapon = firstOf(it_.pools.arms, terms.weapon);
  terms.keepsake = firstOf(it_.pools.keepsakes, terms.keepsake);
  course_.coming = std::move(terms);
  if (it_.records.stored())
    it_.bus.publish(StartRun{sideGame, Step{}.roomId()});
  else
    it_.bus.publish(GameStarted{Step{}.roomId()});
}

void Runs::resume() {
  it_.bus.publish(StartRun{sideGame});
}

void Runs::leave() {
  if (it_.records.stored())
    it_.bus.publish(LeaveSideGame{});
  else
    it_.bus.publish(ShowTitle{});
}

/// A new game that begins in a chamber, as with `--room`, is a run too.
void Runs::arrive(const GameStarted& started) {
  const std::optional<Terms> coming = std::exchange(course_.coming, {});
  course_.over = false;
  if (const auto step = Step::ofRoom(started.roomId); step && started.sections.empty())
    it_.run = {.active = true,
               .terms = coming.value_or(Terms{1 + it_.game.random.below(seeds - 1),
                                              firstOf(it_.pools.arms, {}),
                                              firstOf(it_.pools.keepsakes, {})}),
               .deedsBefore = it_.records.profile().deeds,
               .visit = {*step},
               .rerolls = it_.settings.rerolls};
  announce();
}

void Runs::equip() {
  const Terms& terms = it_.run.terms;
  const std::vector<std::string> weapons = definedNames(it_.bus, "weapons");
  if (std::ranges::count(weapons, terms.weapon.text()) > 0) {
    it_.bus.publish(GrantWeapon{terms.weapon});
    it_.bus.publish(EquipWeapon{terms.weapon});
    for (const std::string& other : weapons)
      if (other != terms.weapon.text()) it_.bus.publish(GrantWeapon{other, false});
  }
  if (const Keepsake* keepsake = it_.pools.keepsakes.find(terms.keepsake))
    for (const Node event : keepsake->publish) it_.events.publish(event);
}

void Runs::makeUpForLostMods() {
  std::vector<std::string> lost;
  for (const HeldBoon& held : it_.run.boons)
    if (!it_.pools.boons.find(held.id)) lost.push_back(held.name);
  if (!lost.empty())
    it_.bus.publish(
        ShowStatus{fill(it_.settings.chamberText.lost, {{"boons", translatedList(lost)}})});
  // Its weapon may have been a mod's.
  if (it_.run.active && !it_.pools.arms.find(it_.run.terms.weapon) && !it_.pools.arms.all.empty())
    it_.bus.publish(GrantWeapon{it_.pools.arms.all.front().id});
}

void Runs::end(const std::string& ending) {
  Run& run = it_.run;
  PastRun past{run.terms,
               run.won,
               run.visit.step.depth,
               it_.seconds(),
               it_.score(),
               ending,
               it_.hero() ? "" : tally_.lastHarm()};
  for (const HeldBoon& held : run.boons) past.boons.push_back(held.name);
  course_.over = true;
  course_.ending = fill(ending, {{"name", past.killer}});
  course_.best = past.score > it_.records.profile().bestScore;
  run.active = run.atCrossroads = false;
  run.offers.clear();
  it_.records.noteRun(std::move(past), it_.settings.history);
  it_.bus.publish(FinishRun{});
  it_.bus.publish(DescentEnded{run.won, run.chambers});
}

void Runs::settle(const Settle& now) {
  if (it_.run.active && !now.paused) ++it_.run.ticks;
  if ((it_.run.active || course_.over) && now.tick % judgingInterval == 0) judgeDeeds();
}

void Runs::judgeDeeds() {
  for (const Deed& deed : it_.pools.deeds.all) {
    if (it_.records.hasDone(deed.id) || !it_.events.conditions().areEarned(deed.when)) continue;
    it_.records.noteDeed(deed.id);
    it_.run.deedsDone.push_back(deed.id);
    if (course_.over) continue; // the summary tells of it
    it_.bus.publish(ShowStatus{fill(it_.settings.chamberText.deedDone, {{"name", deed.name}})});
    it_.play(it_.settings.sounds.deed);
  }
}

} // namespace kata::descent
