#include "vocabulary.hpp"

#include <kata/definitions.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/format.hpp>

namespace kata::combat {
namespace {

struct Sort {
  std::string_view field;
  std::string_view category;
};

/// A field whose default is seldom meant, unless one of some others is written.
struct Need {
  std::string_view event;
  std::string_view field;
  std::string_view sample;
  std::array<std::string_view, 2> unless{};
};

constexpr std::array<Need, 12> needs{{{"dealDamage", "target", "$other"},
                                      {"dealDamage", "amount", "5", {"effect", "push"}},
                                      {"heal", "target", "$self"},
                                      {"heal", "amount", "5"},
                                      {"applyEffect", "target", "$other"},
                                      {"applyEffect", "effect", "burn"},
                                      {"removeEffect", "target", "$self"},
                                      {"applyModifier", "target", "$self"},
                                      {"hitArea", "x", "$x, y: $y"},
                                      {"hitArea", "amount", "5", {"effect", "knockback"}},
                                      {"launchProjectile", "x", "$self.x, y: $self.y"},
                                      {"launchProjectile",
                                       "direction",
                                       "{x: $direction.x, y: $direction.y}",
                                       {"spread", "homing"}}}};

void warnOfMissingFields(Context& game, std::string_view event, Node fields) {
  for (const Need& need : needs)
    if (need.event == event && fields.isMap() && !fields[need.field] && !fields[need.unless[0]] &&
        !fields[need.unless[1]])
      game.problems.warning(fields, fmt::format("this {} has no '{}'", event, need.field),
                            fmt::format("add it, as in `{}: {}`", need.field, need.sample));
}

void noteEvent(Context& game, std::string_view event, Node fields) {
  const bool deals = event == identityOf<DealDamage>.name || event == identityOf<HitArea>.name ||
                     event == identityOf<LaunchProjectile>.name;
  const bool modifies =
      event == identityOf<Modifier>.name || event == identityOf<ApplyModifier>.name;
  for (const auto& [field, category] : {Sort{"damageType", "damageTypes"}, Sort{"via", "means"}}) {
    const Node name = fields[field];
    if (!name.isScalar() || name.text().starts_with('$')) continue;
    if (deals) define(game, category, name.text(), name);
    if (modifies) game.problems.mention(category, name, KATA_NOTICE);
  }
  if (const Node faction = fields["faction"];
      faction.isScalar() && !faction.text().starts_with('$')) {
    if (deals) game.problems.mention("factions", faction, KATA_WARNING);
    if (event == identityOf<Fighter>.name) define(game, "factions", faction.text(), faction);
  }
  warnOfMissingFields(game, event, fields);
}

} // namespace

void keepVocabulary(Context& game) {
  keepCategory(game, {.id = "stats",
                      .noun = "stat",
                      .remedy = "list it under `provides: {stats: [{id}]}` in a plugin.yaml",
                      .provided = true,
                      .anyCase = true});
  keepCategory(game, {.id = "damageTypes",
                      .noun = "damage type",
                      .complaint = "nothing deals damage of the type",
                      .provided = true});
  keepCategory(
      game, {.id = "means", .noun = "means", .complaint = "no blow comes via", .provided = true});
  keepCategory(game, {.id = "factions",
                      .noun = "faction",
                      .remedy = "in a trigger, write $self.faction for the bearer's",
                      .provided = true});
  onMention(game, "dealtDamage", [&game](std::string_view type, Node holder) {
    define(game, "damageTypes", type, holder["damageType"]);
  });
  onMention(game, "events",
            [&game](std::string_view event, Node fields) { noteEvent(game, event, fields); });
}

} // namespace kata::combat
