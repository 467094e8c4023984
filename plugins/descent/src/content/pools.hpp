#pragma once

#include "content/card_text.hpp"
#include "content/definitions.hpp"
#include "settings.hpp"

#include <kata/catalogue.hpp>
#include <kata/scripted.hpp>

namespace kata::descent {

/// All that is defined under descent/, by any plugin.
struct Pools {
  /// Gathers, checks and compiles it.
  void load(Context& game, const ScriptedEvents& events);
  /// Those that are listed, and every other ordinary creature that a file defines, if their plugin
  /// is running.
  std::vector<Foe> allFoes(const Bus& bus, const UnlistedFoes& unlisted) const;

  Catalogue<God> gods{{"gods", "god", "godId"}};
  Catalogue<Boon> boons{{"boons", "boon", "boonId"}};
  Catalogue<Rarity> rarities{{"rarities", "rarity", "offerBoons.rarity"}};
  Catalogue<Region> regions{{"regions", "region"}};
  Catalogue<Piece> pieces{{"pieces", "piece"}};
  Catalogue<Foe> foes{{"foes", "foe"}};
  Catalogue<Formation> formations{{"formations", "formation"}};
  Catalogue<EliteTrait> elites{{"elites", "elite trait"}};
  Catalogue<Boss> bosses{{"bosses", "boss"}};
  Catalogue<Reward> rewards{{"rewards", "reward"}};
  Catalogue<Arm> arms{{"arms", "weapon of the Descent"}};
  Catalogue<Keepsake> keepsakes{{"keepsakes", "keepsake"}};
  Catalogue<Pact> pacts{{"pacts", "pact"}};
  Catalogue<Deed> deeds{{"deeds", "deed"}};
  std::map<Name, CardText> cardTexts; ///< by boon
};

/// What `ActiveTraits` knows a definition's traits by.
Name traitsOf(std::string_view sort, Name id);

} // namespace kata::descent
