// Serves spawnEntity for the Demon and Slimey Boy, and changeBreathAttack. It retains their bodies,
// health, sprites, bars, music and holds on the room, and publishes their attacks,
// demonStateChanged, and the fact `defeated.demon`.

#include "demons.hpp"
#include "slimey_boy.hpp"

#include <kata/plugin.hpp>

#include <boost/mp11/algorithm.hpp>

namespace kata::bosses {
namespace {

struct Settings : EffectSettings {
  DemonSettings demon;
  SlimeyBoySettings slimeyBoy;
};
KATA_STRUCT_EXTENDS(Settings, EffectSettings, (demon, slimeyBoy));

class Bosses {
public:
  explicit Bosses(Context& game)
      : game_(game), settings_(game.settings<Settings>()), senses_(game.bus),
        effects_(game, settings_), victory_(game, senses_),
        demons_(
            game, senses_, effects_, victory_, settings_.demon,
            [this](const DemonSettings& demon, Node written, Name) { checkDemon(demon, written); }),
        slimeyBoys_(game, senses_, effects_, victory_, settings_.slimeyBoy) {}

  void check() {
    Images images(game_);
    const Node slimeyBoy = game_.settingsNode().at("slimeyBoy");
    images.checkAll(slimeyBoy.at("image"), settings_.slimeyBoy.image, {"rise", "swell"});
    if (images.checkAll(game_.settingsNode().at("effects"), settings_.effects, {"runes"}))
      checkFlourishes(images, slimeyBoy.at("flourishes"), settings_.slimeyBoy.flourishes);
  }

private:
  /// The Demon's own settings, or a variant's.
  void checkDemon(const DemonSettings& demon, Node written) const {
    Images images(game_);
    const ProjectileLook& fireball = demon.breath.look;
    images.checkAll(written.at("image"), demon.image,
                    {"transform", "idle", "walk", "jump", "smash", "cleave", "breath", "take_hit",
                     "cast", "death"});
    images.checkAll(written.at("breath").at("look").at("image"), fireball.image,
                    {fireball.animation, fireball.impact});
    if (settings_.effects && images.atlas(settings_.effects.str()))
      checkFlourishes(images, written.at("flourishes"), demon.flourishes);
  }

  template <class Flourishes>
  void checkFlourishes(Images& images, Node where, const Flourishes& flourishes) const {
    using Fields = boost::describe::describe_members<Flourishes, boost::describe::mod_public>;
    boost::mp11::mp_for_each<Fields>([&](auto field) {
      if (const Name animation = (flourishes.*field.pointer).animation)
        images.check(where.at(field.name).at("animation"), settings_.effects.str(),
                     animation.text());
    });
  }

  Context& game_;
  Settings settings_;
  Senses senses_;
  FightEffects effects_;
  Victory victory_;
  Demons demons_;
  SlimeyBoys slimeyBoys_;
};

} // namespace
} // namespace kata::bosses

KATA_PLUGIN(kata::bosses::Bosses);
