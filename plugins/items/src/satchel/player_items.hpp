#pragma once

#include "satchel/satchel.hpp"
#include "settings.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/sound.hpp>
#include <kata/senses.hpp>

namespace kata::items {

/// The player as a carrier of items: what every part of this plugin works with.
struct PlayerItems {
  explicit PlayerItems(Context& context)
      : game(context), bus(context.bus), settings(context.settings<Settings>()), senses(bus),
        conditions(bus), satchel(context, catalogue, settings.relicSlots) {
    bus.publishes<PlaySound>();
    bus.reads<UpdateHealth, UpdateMaxHealth>();
    game.memory.transient("now", now);
  }

  /// No entity if the player is dead or absent.
  Entity living() const { return senses.alive(senses.player()) ? senses.player() : Entity{}; }
  /// From 0 to 1.
  float healthShare() const {
    const auto* health = bus.get<UpdateHealth>(senses.player());
    const auto* most = bus.get<UpdateMaxHealth>(senses.player());
    return health && most ? health->health / most->maxHealth : 0;
  }
  void play(Name sound, float pitch = 1) const {
    if (sound) bus.publish(PlaySound{.sound = sound, .pitch = pitch});
  }

  Context& game;
  Bus& bus;
  const Settings settings;
  Senses senses;
  Conditions conditions;
  ItemFiles catalogue;
  Satchel satchel;
  Ticks now = 0; ///< world time
};

} // namespace kata::items
