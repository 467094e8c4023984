#pragma once

#include "run/descent.hpp"

namespace kata::descent {

/// What has been put in force, and on whom.
struct Granted {
  Entity hero;
  std::map<Name, int> traits;
  std::vector<Name> boons;
};
KATA_STRUCT(Granted, (hero, traits, boons));

/// Keeps the boons in force on the hero, and in a run the traits of its weapon, keepsake, pacts and
/// region on the hero and on every enemy.
class Build {
public:
  explicit Build(Descent& descent);

  void check();
  void grant(Name boonId, int ranks);
  void offer(BoonOffer offer);
  /// Call it whenever the hero or what it should bear may have changed.
  void apply();

private:
  std::map<Name, int> wanted() const;
  void harden(Entity enemy);

  Descent& it_;
  Granted granted_;
};

} // namespace kata::descent
