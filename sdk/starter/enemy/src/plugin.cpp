#include "chase.hpp"
#include "slam.hpp"

#include <kata/plugin.hpp>

namespace my_plugin_mod {

// `Species` serves spawnEntity: it gives each automaton a body, health and a sprite, and each tick
// runs whichever of its tasks has the highest priority.
class Plugin {
public:
  explicit Plugin(Context& game)
      : senses_(game.bus), automata_(game, senses_, "myPlugin", game.settings<Settings>(),
                                     Tasks<Automaton>::of<Slam, Chase>()) {
    game.bus.publishes<HitArea, EmitParticles, Slammed>();
  }

private:
  Senses senses_;
  Species<Mind, Settings> automata_;
};

} // namespace my_plugin_mod

KATA_PLUGIN(my_plugin_mod::Plugin);
