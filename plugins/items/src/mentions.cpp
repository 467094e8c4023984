// Other content names items in spawns, in the events that it publishes and in its conditions. The
// plugins that read those files do not know which items there are.

#include "catalogue.hpp"

namespace kata::items {
namespace {

/// Each folder, and the plugin that reads it. A mistake in files that nobody reads stops nothing.
constexpr std::array<std::pair<const char*, const char*>, 6> readers{{{"rooms", "rooms"},
                                                                      {"quests", "quests"},
                                                                      {"npcs", "npcs"},
                                                                      {"dialogues", "narrative"},
                                                                      {"cutscenes", "narrative"},
                                                                      {"items", "items"}}};

struct Mentions {
  Context& game;
  const Catalogue& catalogue;

  template <class T>
  void expect(const Shelf<T>& shelf, Node id) const {
    if (id.isScalar() && !shelf.find(id.text()))
      game.problems.flaw(id, shelf.unknown(id.text()), shelf.remedy(id.text()));
  }

  /// Only a warning: a condition may ask about the item of a plugin that is not installed.
  void condition(Node written) const {
    constexpr std::string_view prefix = "has.";
    const std::string_view fact = written.text().substr(written.text().rfind(' ') + 1);
    if (!fact.starts_with(prefix)) return;
    const Name id = fact.substr(prefix.size());
    if (!catalogue.items.find(id))
      game.problems.warning(written, catalogue.items.unknown(id), catalogue.items.remedy(id));
  }

  void entry(std::string_view key, Node value) const {
    if (key == "itemSpawns" || key == "spawnItem") {
      for (const Node spawn : value.items()) {
        expect(catalogue.items, spawn["itemId"]);
        game.content.read<PickupOptions>(spawn["with"]);
      }
    }
    if (key == "fixtures")
      for (const Node fixture : value.items()) expect(catalogue.loot, fixture["with"]["loot"]);
    if (key == "giveItem" || key == "takeItem") expect(catalogue.items, value["itemId"]);
    if (key == "dropLoot") expect(catalogue.loot, value["lootId"]);
    if (key == "openShop") expect(catalogue.shops, value["shopId"]);
    if (key == "when")
      for (const Node each : value.items()) condition(each);
  }

  void search(Node node) const {
    if (node.isList())
      for (const Node each : node.items()) search(each);
    for (const auto& [key, value] : node.entries()) {
      entry(key.text(), value);
      search(value);
    }
  }
};

} // namespace

void checkMentions(Context& game, const Catalogue& catalogue) {
  const Mentions mentions{game, catalogue};
  for (const auto& [folder, reader] : readers) {
    const auto* plugin = game.bus.get<PluginInfo>(Name(reader));
    if (!plugin || plugin->status == PluginStatus::OFF) continue;
    for (const std::string& id : game.content.ids(folder))
      mentions.search(game.content.document(fmt::format("{}/{}.yaml", folder, id)));
  }
}

} // namespace kata::items
