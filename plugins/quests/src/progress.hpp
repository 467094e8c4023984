#pragma once

#include "definitions.hpp"

#include <kata/catalogue.hpp>
#include <kata/facts.hpp>
#include <kata/scripted.hpp>

namespace kata::quests {

/// How far a quest that has begun has come.
struct Standing {
  int stage = 0;
  double countAtStart = 0;
  int counted = 0; ///< as the player was last told
  bool done = false;
};
KATA_STRUCT(Standing, (stage, countAtStart, counted, done));

struct Standings {
  std::map<Name, Standing> quests;

  static constexpr std::array rules{mentions("quests", "quests")};
};
KATA_STRUCT(Standings, (quests));

/// Begins quests, takes them through their stages and pays their rewards.
class Progress {
public:
  Progress(Context& game, const Settings& settings, const Catalogue<Quest>& quests);

  void check();
  void beginGame();
  /// It tells the player nothing while `silent`.
  void advance(bool silent);

  /// Null for one that has not begun.
  const Standing* of(const Quest& quest) const;
  /// With its count, if it is the one in hand.
  std::string textOf(const Quest& quest, int stage) const;
  const Conditions& conditions() const { return events_.conditions(); }

private:
  struct Compiled {
    std::vector<std::optional<Expression>> counts; ///< by stage
    std::vector<Assignment> set;
  };

  std::optional<Expression> compile(const Stage& stage) const;
  double countOf(const Quest& quest, int stage) const;
  void enter(const Quest& quest, Standing& standing, int stage);
  /// Whether the stage in hand is over.
  bool follow(const Quest& quest, Standing& standing, bool silent);
  void complete(const Quest& quest, bool silent);
  void show(Name id, const Standing& standing);

  Context& game_;
  const Settings& settings_;
  const Catalogue<Quest>& quests_;
  ScriptedEvents events_;
  FactSetter setter_;
  OwnFacts facts_;
  Vocabulary chance_;
  std::map<Name, Compiled> compiled_;
  Standings saved_;
};

} // namespace kata::quests
