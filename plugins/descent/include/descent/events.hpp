#pragma once
// What `descent` announces and can be asked.

#include <kata/describe.hpp>

namespace kata {

/// Shows the screen from which a run is set up or resumed.
struct OpenDescent {};
KATA_EVENT(OpenDescent, "openDescent", 1, ());
KATA_REQUEST(OpenDescent);

/// Begins a run. If another is stored, it shows that screen instead, so that none is lost.
struct StartDescent {
  int seed = 0; ///< up to eight digits; 0 for any
  Name weapon;  ///< the first by default, as with the keepsake. These need not be unlocked
  Name keepsake;
  List<Name> pacts;
};
KATA_EVENT(StartDescent, "startDescent", 1, (seed, weapon, keepsake, pacts));
KATA_REQUEST(StartDescent);

/// The hero has died, given up or climbed out.
struct DescentEnded {
  bool won = false; ///< the third boss fell, whatever came after
  int chambers = 0; ///< that were cleared
};
KATA_EVENT(DescentEnded, "descentEnded", 1, (won, chambers));

/// Retained while a run is being played.
struct CurrentChamber {
  int seed = 0;
  int depth = 1; ///< from 1
  Name region;
  Name reward; ///< or the boss
  bool boss = false;
  int tier = 1;
};
KATA_STATE(CurrentChamber, "currentChamber", 1, (seed, depth, region, reward, boss, tier));

/// Gives a boon, or more ranks of one. It also works outside a run.
struct GrantBoon {
  Name boonId;
  int ranks = 1;
};
KATA_EVENT(GrantBoon, "grantBoon", 1, (boonId, ranks));
KATA_REQUEST(GrantBoon);

/// Lets the player choose a boon, once no other screen is open. The choice is saved meanwhile.
struct OfferBoons {
  Name godId;          ///< by default the seed picks one
  Name rarity;         ///< the least
  bool deepen = false; ///< it is a rank of a boon that is held, in place of a new one
};
KATA_EVENT(OfferBoons, "offerBoons", 1, (godId, rarity, deepen));

struct GiveRerolls {
  int count = 1;
};
KATA_EVENT(GiveRerolls, "giveRerolls", 1, (count));
KATA_REQUEST(GiveRerolls);

/// Retained while boons are on offer, from the left.
struct BoonsOffered {
  List<Name> boons;
  List<int> ranks; ///< that each would have
};
KATA_STATE(BoonsOffered, "boonsOffered", 1, (boons, ranks));

struct BoonHeld {
  Name tag; ///< its id
  int rank = 1;
};
KATA_STATE(BoonHeld, "boonHeld", 1, (tag, rank));

} // namespace kata
