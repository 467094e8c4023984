// Every entry of creatures/ is a variant of a kind in code. One with no `base` is a variant of
// `creature`, which has no tasks of its own, and so does only what its behaviours say.

#include "allies.hpp"
#include "creature_files.hpp"

#include <kata/plugin.hpp>
#include <kata/schema.hpp>
#include <kata/species.hpp>

namespace kata::creatures {
namespace {

struct Mind {};
KATA_STRUCT(Mind, ());

using Creatures = Species<Mind, CreatureSettings>;

/// It has no `image`, which every other creature needs.
struct PlainCreature : Node {
  static std::string schema() { return schemaOfChanges(typeOf<CreatureSettings>(), {}); }
};

struct Settings {
  PlainCreature creature;
};
KATA_STRUCT(Settings, (creature));

CreatureSettings plainCreature(Context& game) {
  CreatureSettings plain;
  Reader(game.problems)
      .readOver(game.settings<Settings>().creature, typeOf<CreatureSettings>(), &plain);
  return plain;
}

class Plugin {
public:
  explicit Plugin(Context& game)
      : senses_(game.bus), files_(game), allies_(game, senses_),
        creatures_(game, senses_, plainKind, plainCreature(game), {}) {}

  void check() { files_.load(); }
  void start() { files_.announce(); }
  void resume() { files_.announce(); }

private:
  Senses senses_;
  CreatureFiles files_;
  Allies allies_;
  Creatures creatures_;
};

} // namespace
} // namespace kata::creatures

KATA_PLUGIN(kata::creatures::Plugin);
