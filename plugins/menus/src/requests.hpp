#pragma once

#include "navigator.hpp"
#include "steering.hpp"

namespace kata::menus {

/// Carries out what the player chooses: another page, or a request to whoever serves it.
class Requests {
public:
  Requests(Bus& bus, const Settings& settings, Navigator& navigator);

  void obey(MenuRequest request);

private:
  void carryOut(Command command);
  void adjust(Name option, int by);
  void chooseAdded(Name tag);
  void newGame();
  /// A slot or a restore point, or with no tag the latest. It asks first if plugins are lacking.
  void offerToLoad(Name tag);
  void load(Name tag);
  void tryAgain();
  void switchPlugin(Name id);
  void doWithoutWhatCrashed();
  int slotNumber(Name tag) const;

  Bus& bus_;
  const Settings& settings_;
  Navigator& navigator_;
};

} // namespace kata::menus
