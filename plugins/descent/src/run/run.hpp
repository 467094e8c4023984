#pragma once
// What is saved of a run. It holds ids alone, and keeps those that nothing defines any longer.

#include "chambers/route.hpp"

#include <kata/time.hpp>

namespace kata::descent {

inline constexpr int seedDigits = 8;
inline constexpr int seeds = 100'000'000;

struct HeldBoon {
  Name id;
  std::string name; ///< by which to tell of it, should its mod go
  int rank = 1;

  static constexpr std::array rules{mentions("id", "boons")};
};
KATA_STRUCT(HeldBoon, (id, name, rank));

/// Its cards follow from these and the seed, so loading shows the same ones.
struct BoonOffer {
  Name god;
  Name rarity;
  bool deepen = false;
  int serial = 0; ///< within the chamber
  int rerolled = 0;

  static constexpr std::array rules{mentions("god", "gods"), mentions("rarity", "rarities")};
};
KATA_STRUCT(BoonOffer, (god, rarity, deepen, serial, rerolled));

/// What the player has chosen beforehand.
struct Terms {
  int seed = 0;
  Name weapon;
  Name keepsake;
  std::vector<Name> pacts;

  static constexpr std::array rules{mentions("weapon", "arms"), mentions("keepsake", "keepsakes"),
                                    mentions("pacts", "pacts")};
};
KATA_STRUCT(Terms, (seed, weapon, keepsake, pacts));

/// How things stand in the chamber in hand.
struct Visit {
  Step step;
  bool cleared = false;
  bool claimed = false; ///< its prize
  bool hurt = false;
  int offers = 0;
};
KATA_STRUCT(Visit, (step, cleared, claimed, hurt, offers));

struct Run {
  bool active = false;
  Terms terms;
  std::vector<Name> deedsBefore; ///< which decide what it may be offered
  std::vector<Name> deedsDone;
  Visit visit;
  std::vector<HeldBoon> boons;
  std::vector<BoonOffer> offers; ///< that wait to be chosen from
  int rerolls = 0;
  bool equipped = false;
  float health = 0; ///< also in mid-fight, so that quitting heals nothing
  Ticks ticks = 0;
  int chambers = 0;
  int unhurt = 0; ///< fights that were won without a wound
  bool won = false;
  bool atCrossroads = false; ///< the player is asked whether to go on
  std::map<std::string, float> dealt;
  std::map<std::string, float> taken;

  int rankOf(Name boon) const {
    const auto held = std::ranges::find(boons, boon, &HeldBoon::id);
    return held == boons.end() ? 0 : held->rank;
  }

  static constexpr std::array rules{mentions("deedsBefore", "deeds"),
                                    mentions("deedsDone", "deeds")};
};
KATA_STRUCT(Run, (active, terms, deedsBefore, deedsDone, visit, boons, offers, rerolls, equipped,
                  health, ticks, chambers, unhurt, won, atCrossroads, dealt, taken));

} // namespace kata::descent
