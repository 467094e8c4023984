#pragma once

#include "run/run.hpp"

#include <kata/events/side_games.hpp>

namespace kata::descent {

inline const Name sideGame = "descent";

struct PastRun {
  Terms terms;
  bool won = false;
  int depth = 0;
  int seconds = 0;
  int score = 0;
  std::string ending; ///< its {name} is the killer
  std::string killer;
  std::vector<std::string> boons;
};
KATA_STRUCT(PastRun, (terms, won, depth, seconds, score, ending, killer, boons));

/// A change that is more than a new field needs a new `profileVersion`, and a migration.
struct Profile {
  int runs = 0;
  int wins = 0;
  int deepest = 0;
  int bestScore = 0;
  int fastestWin = 0; ///< seconds
  std::vector<Name> deeds;
  std::vector<PastRun> history; ///< the latest first
};
KATA_STRUCT(Profile, (runs, wins, deepest, bestScore, fastestWin, deeds, history));

/// What outlasts the runs. With no `saves` it lasts until the program ends.
class Records {
public:
  explicit Records(Context& game);

  const Profile& profile() const { return profile_; }
  bool hasDone(Name deed) const { return !deed || List<Name>(profile_.deeds).contains(deed); }
  /// Null if nothing is stored, or not yet known to be.
  const SideSave* stored() const { return bus_.get<SideSave>(sideGame); }
  /// The stored profile is a later version's, so it is left as it is.
  bool isTooNew() const { return tooNew_; }

  void noteDeed(Name deed);
  void noteWin(int seconds);
  void noteRun(PastRun run, int mostKept);

private:
  void load(const SideSave& save);
  void keep();

  Bus& bus_;
  Profile profile_;
  std::string known_; ///< as it was last read
  bool tooNew_ = false;
};

} // namespace kata::descent
