#include "screens/lobby_pages.hpp"

#include <kata/words.hpp>

namespace kata::descent {

LobbyPages::LobbyPages(Descent& descent, Runs& runs, Terms& terms, std::function<void(Screen)> show)
    : it_(descent), runs_(runs), terms_(terms), words_(descent.settings.lobbyText),
      show_(std::move(show)) {}

ListPage LobbyPages::page(Screen screen) const {
  switch (screen) {
    case Screen::PACTS: return pacts();
    case Screen::DEEDS: return deeds();
    case Screen::HISTORY: return history();
    case Screen::BOONS: return boons();
    case Screen::GIVE_UP: return giveUp();
    default: return lobby();
  }
}

Passage LobbyPages::heading(const std::string& text) const {
  return {text, it_.settings.colors.accent, TextSize::NORMAL, Align::LEFT};
}

Passage LobbyPages::body(const std::string& text, std::optional<Color> color) const {
  return {"\n" + translate(text), color.value_or(it_.settings.colors.text), TextSize::NORMAL,
          Align::LEFT};
}

Row LobbyPages::link(const RowWords& words, Screen screen, std::string value) const {
  return {words.label, std::move(value), {heading(words.label), body(words.text)}, [this, screen] {
            show_(screen);
          }};
}

template <class T>
Row LobbyPages::choiceRow(const RowWords& words, const Catalogue<T>& choices, Name& chosen) const {
  std::vector<const T*> open;
  std::vector<std::string> locked;
  for (const T& it : choices.all)
    it_.records.hasDone(it.deed) ? open.push_back(&it) : locked.push_back(it.name);
  if (open.empty()) return {words.label};
  const auto found = std::ranges::find(open, chosen, [](const T* it) { return it->id; });
  const auto index = found == open.end() ? 0 : found - open.begin();
  chosen = open[index]->id;
  Row row{words.label, open[index]->name, {heading(open[index]->name), body(open[index]->text)}};
  if (!locked.empty())
    row.details.push_back(
        body(fill(words_.locked, {{"names", translatedList(locked)}}), it_.settings.colors.faint));
  row.turn = [open, index, &chosen](int way) {
    chosen = open[(index + way + std::ssize(open)) % std::ssize(open)]->id;
  };
  row.choose = [turn = row.turn] { turn(1); };
  return row;
}

Row LobbyPages::seedRow() const {
  const int today = it_.records.stored() ? it_.records.stored()->today : 0;
  Row row = link(words_.seed, Screen::SEED,
                 terms_.seed == 0       ? words_.anySeed
                 : terms_.seed == today ? words_.todaysSeed
                                        : seedText(terms_.seed));
  row.turn = [this, today](int) { terms_.seed = terms_.seed == 0 ? today : 0; };
  return row;
}

std::string LobbyPages::recordsLine() const {
  const Profile& profile = it_.records.profile();
  const SideSave* stored = it_.records.stored();
  const SlotStatus status = stored ? stored->profileStatus : SlotStatus::EMPTY;
  if (it_.records.isTooNew()) return words_.profileTooNew;
  if (status == SlotStatus::DAMAGED) return words_.profileDamaged;
  if (status == SlotStatus::BACKUP) return words_.profileFromBackup;
  if (profile.runs == 0) return words_.noRecords;
  return fill(words_.records,
              {{"runs", std::to_string(profile.runs)},
               {"wins", std::to_string(profile.wins)},
               {"depth", std::to_string(profile.deepest)},
               {"score", std::to_string(profile.bestScore)},
               {"fastest", profile.fastestWin > 0 ? clockOf(profile.fastestWin) : "-"}});
}

ListPage LobbyPages::lobby() const {
  ListPage page{words_.title, recordsLine(), words_.hint};
  std::vector<Row>& rows = page.rows;
  const bool stored = runs_.isOneStored();
  if (stored) {
    const std::string where = fill(words_.resume.text, {{"place", it_.records.stored()->place}});
    rows.push_back({words_.resume.label, "", {heading(words_.resume.label), body(where)}, [this] {
                      runs_.resume();
                    }});
  }
  const RowWords& begin = stored ? words_.beginAnew : words_.begin;
  rows.push_back(link(begin, Screen::GIVE_UP));
  if (!stored) rows.back().choose = [this] { runs_.begin(terms_); };
  rows.push_back(choiceRow(words_.weapon, it_.pools.arms, terms_.weapon));
  rows.push_back(choiceRow(words_.keepsake, it_.pools.keepsakes, terms_.keepsake));
  rows.push_back(seedRow());

  const Profile& profile = it_.records.profile();
  rows.push_back(link(words_.pacts, Screen::PACTS,
                      fill(words_.pactScore, {{"score", std::to_string(it_.pactScore(terms_))}})));
  if (profile.wins == 0)
    rows.back() = {words_.pacts.label, "", {heading(words_.pacts.label), body(words_.pactsLocked)}};
  const auto isDone = [this](const Deed& it) { return it_.records.hasDone(it.id); };
  rows.push_back(
      link(words_.deeds, Screen::DEEDS,
           fill(words_.deedCount,
                {{"count", std::to_string(std::ranges::count_if(it_.pools.deeds.all, isDone))},
                 {"all", std::to_string(it_.pools.deeds.all.size())}})));
  rows.push_back(link(words_.history, Screen::HISTORY));
  if (profile.history.empty()) rows.back().choose = {};
  rows.push_back(link(words_.back, Screen::NONE));
  return page;
}

ListPage LobbyPages::giveUp() const {
  ListPage page{words_.giveUp.label, "", words_.listHint};
  page.rows.push_back(
      link(words_.back, it_.run.active && !runs_.isOneStored() ? Screen::NONE : Screen::LOBBY));
  page.rows.push_back(link(words_.giveUp, Screen::NONE));
  page.rows.back().choose = [this] {
    runs_.isOneStored() ? runs_.begin(terms_) : runs_.end(it_.settings.summaryText.gaveUp);
  };
  return page;
}

ListPage LobbyPages::pacts() const {
  const auto share = [this](int score) {
    return fill(words_.pactScore, {{"score", std::to_string(score)}});
  };
  ListPage page{words_.pacts.label, share(it_.pactScore(terms_)), words_.listHint};
  for (const Pact& pact : it_.pools.pacts.all) {
    if (!it_.records.hasDone(pact.deed)) continue;
    const bool sworn = List<Name>(terms_.pacts).contains(pact.id);
    page.rows.push_back(
        {pact.name,
         sworn ? words_.sworn : "",
         {heading(pact.name), body(pact.text), body(share(pact.score), it_.settings.colors.accent)},
         [this, id = pact.id] {
           if (std::erase(terms_.pacts, id) == 0) terms_.pacts.push_back(id);
         }});
  }
  return page;
}

std::vector<std::string> LobbyPages::unlockedBy(Name deed) const {
  std::vector<std::string> names;
  const auto add = [&](const auto& catalogue) {
    for (const auto& it : catalogue.all)
      if (it.deed == deed) names.push_back(it.name);
  };
  add(it_.pools.arms);
  add(it_.pools.keepsakes);
  add(it_.pools.boons);
  add(it_.pools.pacts);
  return names;
}

ListPage LobbyPages::deeds() const {
  const Colors& colors = it_.settings.colors;
  ListPage page{words_.deeds.label, words_.deeds.text, words_.listHint};
  for (const Deed& deed : it_.pools.deeds.all) {
    const bool done = it_.records.hasDone(deed.id);
    Row row{deed.name, done ? words_.done : "", {heading(deed.name), body(deed.text)}};
    row.color = done ? colors.good : colors.text;
    if (const auto names = unlockedBy(deed.id); !names.empty())
      row.details.push_back(
          body(fill(words_.unlocks, {{"names", translatedList(names)}}), colors.accent));
    page.rows.push_back(std::move(row));
  }
  return page;
}

ListPage LobbyPages::history() const {
  const Colors& colors = it_.settings.colors;
  ListPage page{words_.history.label, recordsLine(), words_.listHint};
  for (const PastRun& run : it_.records.profile().history) {
    const Arm* arm = it_.pools.arms.find(run.terms.weapon);
    const std::string label =
        fill(run.won ? words_.won : words_.lost, {{"depth", std::to_string(run.depth)}});
    const std::string facts =
        fill(words_.pastRun, {{"weapon", arm ? arm->name : run.terms.weapon.str()},
                              {"time", clockOf(run.seconds)},
                              {"seed", seedText(run.terms.seed)}});
    page.rows.push_back({label,
                         std::to_string(run.score),
                         {heading(fill(run.ending, {{"name", run.killer}})), body(facts),
                          body(translatedList(run.boons), colors.faint)},
                         [this, seed = run.terms.seed] {
                           terms_.seed = seed;
                           show_(Screen::LOBBY);
                         },
                         {},
                         run.won ? colors.good : colors.text});
  }
  return page;
}

ListPage LobbyPages::boons() const {
  const Run& run = it_.run;
  ListPage page{words_.boons,
                fill(words_.thisRun, {{"seed", seedText(run.terms.seed)},
                                      {"time", clockOf(it_.seconds())},
                                      {"depth", std::to_string(run.visit.step.depth)}}),
                words_.listHint};
  for (const HeldBoon& held : run.boons)
    if (const Boon* boon = it_.pools.boons.find(held.id))
      page.rows.push_back(
          {.label = boon->name,
           .value = boon->mostRanks > 1 ? std::to_string(held.rank) : "",
           .details = {heading(boon->name), body(it_.pools.cardTexts.at(held.id).at(held.rank))},
           .color = colorOf(it_.pools, *boon)});
  for (const Pact* pact : it_.route().pacts)
    page.rows.push_back({.label = pact->name,
                         .details = {heading(pact->name), body(pact->text)},
                         .color = it_.settings.colors.alarm});
  if (page.rows.empty()) page.rows.push_back({words_.noBoons});
  return page;
}

} // namespace kata::descent
