#pragma once

#include "run/runs.hpp"
#include "screens/list_page.hpp"

namespace kata::descent {

enum class Screen { NONE, LOBBY, SEED, PACTS, DEEDS, HISTORY, BOONS, GIVE_UP, SUMMARY };
KATA_ENUM(Screen, (NONE, LOBBY, SEED, PACTS, DEEDS, HISTORY, BOONS, GIVE_UP, SUMMARY));

/// The lists from which a run is set up and looked back on.
class LobbyPages {
public:
  /// `terms` are those that the player is setting, and `show` changes the screen.
  LobbyPages(Descent& descent, Runs& runs, Terms& terms, std::function<void(Screen)> show);

  ListPage page(Screen screen) const;

private:
  ListPage lobby() const;
  ListPage pacts() const;
  ListPage deeds() const;
  ListPage history() const;
  ListPage boons() const;
  ListPage giveUp() const;

  template <class T>
  Row choiceRow(const RowWords& words, const Catalogue<T>& choices, Name& chosen) const;
  Row seedRow() const;
  Row link(const RowWords& words, Screen screen, std::string value = "") const;
  std::string recordsLine() const;
  std::vector<std::string> unlockedBy(Name deed) const;
  Passage heading(const std::string& text) const;
  Passage body(const std::string& text, std::optional<Color> color = {}) const;

  Descent& it_;
  Runs& runs_;
  Terms& terms_;
  const LobbyWords& words_;
  std::function<void(Screen)> show_;
};

} // namespace kata::descent
