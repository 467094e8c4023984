id: relics
version: 1.1.0
description: Eighteen relics, of which the hero wears three, written with no code.
optional: {campaign: ^1.0, cerberus: ^1.0, combat: ^1.0, creatures: ^1.1, facts: ^1.1, items: ^1.0,
           player: ^1.0, quests: ^1.0, rooms: ^1.0, traps: ^1.0}
provides:
  kinds: [thirstyShade]
  # Counters that triggers read: above 0 while the room is clear; the stacks of two statuses.
  stats: [at_ease, thunder, chill]
