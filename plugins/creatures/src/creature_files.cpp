#include "creature_files.hpp"

#include <creatures/events.hpp>
#include <kata/catalogue.hpp>
#include <kata/creature_settings.hpp>
#include <kata/events/spawning.hpp>
#include <kata/format.hpp>
#include <kata/providers.hpp>
#include <kata/schema.hpp>

namespace kata::creatures {
namespace {

/// A variant may also have any setting of its base's, which only that one's plugin knows.
struct WrittenCreature : Node {
  static std::string schema() {
    constexpr std::array<std::string_view, 2> own{"id", "base"};
    const KataType& common = typeOf<CreatureSettings>();
    return fmt::format(R"({{"if": {{"required": ["base"]}}, "then": {}, "else": {}}})",
                       schemaOfChanges(common, own, true), schemaOfChanges(common, own));
  }
};

} // namespace

CreatureFiles::CreatureFiles(Context& game) : game_(game) {
  game.bus.publishes<VariantKind, CreatureSummary>();
  game.bus.reads<PluginInfo>();
  game.memory.transient("announced", announced_);
}

void CreatureFiles::load() {
  Catalogue<WrittenCreature> files{{"creatures", "creature"}};
  gather(game_, "creatures", {&files});
  keepCategory(
      game_, {.id = "bases", .noun = "kind", .complaint = "no creature can be based on the kind"});
  if (!files.isWhole()) define(game_, "kinds", "*", {}); // the unreadable file might define any

  std::vector<Derived> entries;
  for (const Node entry : files.all)
    if (!yieldsToCode(entry["id"])) entries.push_back({entry["id"], entry});
  for (const auto& [id, entry] : basesFirst(entries, game_.problems)) add(id, entry);

  onMention(game_, "kinds", [this](std::string_view kind, Node spawn) {
    if (roots_.contains(kind))
      game_.problems.mention("variantSpawns", kind, spawn, KATA_NOTICE, spawn);
    if (kind == plainKind && spawn["kind"] && !spawn["with"]["image"])
      game_.problems.error(spawn["kind"], "a plain `creature` has no art",
                           "give it `with: {image: ...}`, or define it in a file under creatures/");
  });
}

/// A plugin may list its own creatures under `provides`, so that they are known while it is off.
bool CreatureFiles::yieldsToCode(Node id) const {
  const PluginInfo* provider = providerOf(game_.bus, "kinds", id.text());
  if (!provider || provider->status != PluginStatus::ON || provider->tag == authorOf(game_, id))
    return false;
  game_.problems.warning(
      id, fmt::format("{} provides the kind '{}', so this is not used", provider->tag, id.text()),
      fmt::format("give it another id, with `base: {}`; or change them all in "
                  "settings/{}.patch.yaml",
                  id.text(), provider->tag));
  return true;
}

void CreatureFiles::add(Node id, Node entry) {
  const Name base = entry["base"] ? entry["base"].text() : plainKind;
  const Name root = roots_.contains(base) ? roots_.at(base) : base;
  roots_[id.text()] = root;
  entries_[id.text()] = entry;
  define(game_, "kinds", id.text(), id);
  if (base == plainKind && !entry["image"])
    game_.problems.error(entry, "'image' is missing",
                         "add `image:` with its atlas, or `base:` with the kind that it varies");

  // While its plugin is off it is skipped, as any such kind is.
  const PluginInfo* provider = providerOf(game_.bus, "kinds", root.text());
  if (provider && provider->status != PluginStatus::ON) return;
  game_.problems.mention("bases", base.text(), entry.at("base"), KATA_ERROR, entry);
}

Node CreatureFiles::inherited(Name kind, std::string_view key) const {
  for (; entries_.contains(kind); kind = entries_.at(kind)["base"].text())
    if (const Node value = entries_.at(kind)[key]) return value;
  return {};
}

void CreatureFiles::summarise(Name kind) const {
  Problems reportedElsewhere([](auto...) {});
  const auto said = [&]<class T>(std::string_view key, T value) {
    Reader(reportedElsewhere).read(inherited(kind, key), value);
    return value;
  };
  std::vector<Name> behaviours;
  for (const Node each : inherited(kind, "behaviours").items())
    behaviours.emplace_back(each["use"].text());
  game_.bus.retain(CreatureSummary{kind, inherited(kind, "name").text(),
                                   entries_.at(kind)["base"].text(), said("health", 0.0F),
                                   said("hostile", true) && said("holdsRoom", true) &&
                                       !said("bossBar", false) && !inherited(kind, "bossTitle"),
                                   behaviours});
}

void CreatureFiles::announce() {
  for (const Name kind : std::exchange(announced_, {}))
    if (!roots_.contains(kind)) {
      game_.bus.withdraw<VariantKind>(kind);
      game_.bus.withdraw<CreatureSummary>(kind);
    }
  for (const auto& [kind, root] : roots_) {
    game_.bus.retain(VariantKind{kind, root});
    summarise(kind);
    announced_.push_back(kind);
  }
}

} // namespace kata::creatures
