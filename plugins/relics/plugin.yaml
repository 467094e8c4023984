id: relics
version: 1.1.0
description: Eighteen relics, of which the hero wears three, written with no code.
requires: {combat: ^1.1, items: ^1.1, player: ^1.1, rooms: ^1.1}
optional: {cerberus: ^1.1, creatures: ^1.1, facts: ^1.1, quests: ^1.1, traps: ^1.1}
provides:
  kinds: [thirstyShade]
  # Counters that triggers read: above 0 while the room is clear; the stacks of two statuses.
  stats: [at_ease, thunder, chill]
