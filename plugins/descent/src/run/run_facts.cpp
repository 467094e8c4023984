#include "run/run_facts.hpp"

#include "chambers/chamber.hpp"

#include <descent/events.hpp>
#include <kata/events/facts.hpp>

namespace kata::descent {

RunFacts::RunFacts(Descent& descent) : it_(descent), facts_(descent.game) {}

void RunFacts::showText(Name fact, std::string_view text) {
  const auto* shown = it_.bus.get<Fact>(fact);
  if (shown && text.empty()) it_.bus.withdraw<Fact>(fact);
  if (!text.empty() && (!shown || shown->text.view() != text)) it_.bus.retain(Fact{fact, 1, text});
}

void RunFacts::show(bool inRun, bool doorsAreOpen) {
  const Profile& profile = it_.records.profile();
  const PastRun none;
  const PastRun& last = profile.history.empty() ? none : profile.history.front();
  facts_.show("descent.runs", profile.runs);
  facts_.show("descent.wins", profile.wins);
  facts_.show("descent.lastWon", last.won ? 1 : 0);
  facts_.show("descent.lastDepth", last.depth);
  showText("descent.lastKiller", last.killer);

  const Run& run = it_.run;
  const auto ofRun = [&](Name fact, auto value) {
    facts_.show(fact, inRun ? static_cast<double>(value) : 0);
  };
  const auto isDuo = [this](const HeldBoon& held) {
    const Boon* boon = it_.pools.boons.find(held.id);
    return boon && boon->gods.size() > 1;
  };
  const auto* chamber = it_.bus.get<CurrentChamber>();
  ofRun("descent.running", true);
  ofRun(doorsOpen, doorsAreOpen);
  ofRun("descent.seed", run.terms.seed);
  ofRun("descent.depth", run.visit.step.depth);
  ofRun("descent.tier", chamber ? chamber->tier : 0);
  ofRun("descent.won", run.won);
  ofRun("descent.boons", run.boons.size());
  ofRun("descent.duos", std::ranges::count_if(run.boons, isDuo));
  ofRun("descent.unhurt", run.unhurt);
  ofRun("descent.pacts", it_.pactScore(run.terms));
  ofRun("descent.minutes", it_.seconds() / 60);
  showText("descent.weapon", inRun ? run.terms.weapon.text() : "");
}

} // namespace kata::descent
