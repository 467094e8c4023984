#pragma once

#include "pages/look.hpp"
#include "settings.hpp"

#include <kata/controls.hpp>

namespace kata::menus {

/// What each page offers and says. Both follow from retained state, so they are never stale.
class Pages {
public:
  Pages(Bus& bus, const Settings& settings);

  std::vector<Entry> entriesOf(const Menu& menu) const;
  Look lookOf(const Menu& menu) const;
  std::string hintOf(Page page) const;

private:
  std::vector<Entry> titleEntries() const;
  std::vector<Entry> pluginEntries() const;
  std::vector<Entry> settingsEntries() const;
  Row rowOf(const Menu& menu, const Entry& entry) const;
  std::string textOf(const Menu& menu) const;
  void addParticulars(const Menu& menu, Look& look) const;
  void addObjectives(Look& look) const;

  Bus& bus_;
  const Settings& settings_;
  KeyNames keys_;
};

} // namespace kata::menus
