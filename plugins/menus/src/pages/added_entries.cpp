#include "pages/added_entries.hpp"

#include <kata/definitions.hpp>
#include <kata/format.hpp>

#include <set>

namespace kata::menus {
namespace {

void checkEntry(Name tag, Name menu, Node where, Problems& problems) {
  std::vector<std::string> known;
  for (const Page page : {Page::TITLE, Page::PAUSE, Page::GAME_OVER})
    known.push_back(nameOf(page).str());
  if (!tag)
    problems.flaw(where, "a menuEntry has no tag, so it is not shown",
                  "give it one, which menuEntryChosen will then name");
  else if (std::ranges::count(known, menu.text()) == 0)
    problems.flaw(where.at("menu"),
                  fmt::format("the menuEntry '{}' cannot be added to the menu '{}'", tag, menu),
                  suggest(menu.text(), known));
}

} // namespace

void checkAddedEntries(Context& game) {
  onMention(game, "events", [&game](std::string_view event, Node fields) {
    if (event == identityOf<MenuEntry>.name)
      checkEntry(fields["tag"].text(), fields["menu"].text(), fields, game.problems);
  });
  game.bus.on<MenuEntry>(
      [&game](const MenuEntry& e) { checkEntry(e.tag, e.menu, {}, game.problems); });
}

std::vector<Entry> withAdded(const Bus& bus, Page page, std::vector<Entry> before,
                             const std::vector<Entry>& after) {
  std::set<std::pair<int, Name>> added;
  for (const MenuEntry& retained : bus.all<MenuEntry>()) {
    if (!retained.tag) continue;
    const MenuEntry& entry = *bus.get<MenuEntry>(retained.tag); // the newest, if two share a tag
    if (entry.menu == nameOf(page)) added.emplace(entry.order, entry.tag);
  }
  for (const auto& [order, tag] : added) before.push_back({Command::ADDED, tag});
  before.insert(before.end(), after.begin(), after.end());
  return before;
}

std::string addedLabel(const Bus& bus, Name tag) {
  const auto* entry = bus.get<MenuEntry>(tag);
  return entry && !entry->label.empty() ? entry->label.str() : tag.str();
}

} // namespace kata::menus
