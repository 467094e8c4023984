#pragma once
// plugin.yaml explains each of these.

#include <kata/traits.hpp>

namespace kata::descent {

struct RouteSettings {
  int leastChambers = 1;
  int mostChambers = 1;
  float thirdDoor = 0;
  int waves = 1;
  float growth = 0;
  float lapGrowth = 0;
  float trapChance = 0;
  float pitChance = 0;
  float urnChance = 0;
  float trapPeriod = 0;
  float eliteCost = 1;
  float grace = 0;

  static constexpr std::array rules{
      between("leastChambers", 1, 50), between("mostChambers", 1, 50), between("thirdDoor", 0, 1),
      between("waves", 1, 10),         between("growth", 0, 10),       between("lapGrowth", 0, 10),
      between("trapChance", 0, 1),     between("pitChance", 0, 1),     between("urnChance", 0, 1),
      between("trapPeriod", 0, 60),    between("eliteCost", 1, 100),   between("grace", 0, 60)};
};
KATA_STRUCT(RouteSettings, (leastChambers, mostChambers, thirdDoor, waves, growth, lapGrowth,
                            trapChance, pitChance, urnChance, trapPeriod, eliteCost, grace));

/// How a creature that no file lists among the `foes` joins them.
struct UnlistedFoes {
  float healthPerCost = 1;
  float mostCost = 0;
  std::map<Name, Name> roles; ///< by behaviour
  Name role;                  ///< of one with none of those

  static constexpr std::array rules{positive("healthPerCost"), atLeast("mostCost", 0)};
};
KATA_STRUCT(UnlistedFoes, (healthPerCost, mostCost, roles, role));

struct ChamberWords {
  std::string title, nothing, prizeFirst, take, stair, lost, deedDone;

  static constexpr std::array rules{allForPlayers()};
};
KATA_STRUCT(ChamberWords, (title, nothing, prizeFirst, take, stair, lost, deedDone));

struct CardWords {
  std::string deepen, deepenGreeting, duo, rank, rankUp, hint, reroll, nothingLeft;
  std::string victory, victoryGreeting, leave, leaveText, goOn, goOnText;

  static constexpr std::array rules{allForPlayers(170),      forPlayers("duo", 28),
                                    forPlayers("rank", 28),  forPlayers("rankUp", 28),
                                    forPlayers("hint", 104), forPlayers("leave", 28),
                                    forPlayers("goOn", 28),  forPlayers("reroll", 46)};
};
KATA_STRUCT(CardWords, (deepen, deepenGreeting, duo, rank, rankUp, hint, reroll, nothingLeft,
                        victory, victoryGreeting, leave, leaveText, goOn, goOnText));

/// A row of a list, and what is said beside it.
struct RowWords {
  std::string label;
  std::string text;

  static constexpr std::array rules{forPlayers("label", 28), forPlayers("text", 400)};
};
KATA_STRUCT(RowWords, (label, text));

struct LobbyWords {
  std::string title, hint, listHint, seedHint, locked, sworn, done, unlocks, pactScore, thisRun;
  std::string deedCount, anySeed, todaysSeed, pactsLocked, records, noRecords, won, lost, pastRun;
  std::string boons, noBoons, profileTooNew, profileDamaged, profileFromBackup;
  RowWords resume, begin, beginAnew, weapon, keepsake, seed, pacts, deeds, history, back, giveUp;

  static constexpr std::array rules{allForPlayers(),
                                    forPlayers("hint", 104),
                                    forPlayers("listHint", 104),
                                    forPlayers("records", 110),
                                    forPlayers("noRecords", 90),
                                    forPlayers("profileTooNew", 90),
                                    forPlayers("profileDamaged", 90),
                                    forPlayers("profileFromBackup", 90),
                                    forPlayers("seedHint", 90)};
};
KATA_STRUCT(LobbyWords,
            (title, hint, listHint, seedHint, locked, sworn, done, unlocks, pactScore, thisRun,
             deedCount, anySeed, todaysSeed, pactsLocked, records, noRecords, won, lost, pastRun,
             boons, noBoons, profileTooNew, profileDamaged, profileFromBackup, resume, begin,
             beginAnew, weapon, keepsake, seed, pacts, deeds, history, back, giveUp));

struct SummaryWords {
  std::string won, lost, killedBy, gaveUp, climbedOut, time, depth, weapon, score, best, seed;
  std::string dealt, taken, build, more, deeds, hint;
  std::map<Name, std::string> sources;

  static constexpr std::array rules{
      allForPlayers(80),        forPlayers("time", 18),   forPlayers("depth", 18),
      forPlayers("weapon", 18), forPlayers("score", 18),  forPlayers("best", 18),
      forPlayers("seed", 18),   forPlayers("dealt", 28),  forPlayers("taken", 28),
      forPlayers("build", 24),  forPlayers("sources", 23)};
};
KATA_STRUCT(SummaryWords, (won, lost, killedBy, gaveUp, climbedOut, time, depth, weapon, score,
                           best, seed, dealt, taken, build, more, deeds, hint, sources));

struct Colors {
  Color text, bright, accent, faint, good, alarm, shade;
};
KATA_STRUCT(Colors, (text, bright, accent, faint, good, alarm, shade));

struct Sounds {
  Name move, choose, refuse, prize, boon, reroll, deed;
};
KATA_STRUCT(Sounds, (move, choose, refuse, prize, boon, reroll, deed));

struct Scoring {
  int chamber = 0;
  int win = 0;
};
KATA_STRUCT(Scoring, (chamber, win));

struct Settings {
  Name image;
  RouteSettings route;
  UnlistedFoes unlistedFoes;
  int cards = 1;
  int rerolls = 0;
  float duoWeight = 1;
  Name friends;
  Traits hero;
  Traits deeper;
  Scoring score;
  int history = 0;
  Colors colors;
  Sounds sounds;
  ChamberWords chamberText;
  CardWords cardText;
  LobbyWords lobbyText;
  SummaryWords summaryText;

  static constexpr std::array rules{required("image"), between("cards", 1, 3),
                                    between("rerolls", 0, 99), atLeast("duoWeight", 0),
                                    between("history", 0, 1000)};
};
KATA_STRUCT(Settings,
            (image, route, unlistedFoes, cards, rerolls, duoWeight, friends, hero, deeper, score,
             history, colors, sounds, chamberText, cardText, lobbyText, summaryText));

} // namespace kata::descent
