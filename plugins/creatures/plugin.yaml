id: creatures
version: 1.1.0
description: Creatures that are written as content, and allies who stay with the player.
library: creatures
requires: {combat: ^1.0, physics: ^1.0}
provides: {kinds: [creature]}
# Creatures are content, under creatures/. One that has no `base` begins with these settings.
settings:
  creature: {health: 20, speed: 2, radius: 0.35, mass: 1, staggerTime: 0.5, deathTime: 0.6}
