#include "vocabulary.hpp"

#include <kata/definitions.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/projectiles.hpp>

namespace kata::combat {
namespace {

struct Sort {
  std::string_view field;
  std::string_view category;
};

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
  onMention(game, "dealtDamage", [&game](std::string_view type, Node holder) {
    define(game, "damageTypes", type, holder["damageType"]);
  });
  onMention(game, "events",
            [&game](std::string_view event, Node fields) { noteEvent(game, event, fields); });
}

} // namespace kata::combat
