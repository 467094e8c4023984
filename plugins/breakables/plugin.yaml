id: breakables
version: 1.1.0
description: Urns to smash and chests to open.
library: breakables
requires: {combat: ^1.0, physics: ^1.0}
provides: {kinds: [urn, chest, richChest]}

# Each kind drops its `loot` table. In `image`, `whole` shows until it is used; then `breaking` plays
# for `seconds`, and `spent` stays.
settings:
  image: images/breakables.atlas
  smashedBy: human # the faction whose blows and shots smash urns
  passesThrough: [enemy] # physics layers; enemies find paths on the grid, and would get stuck
  openRange: 1.4
  openPriority: 200 # for the interact key; as an item's
  guarded: The lid will not lift while enemies remain.
  guardedSound: sounds/breakables/rattle.wav

  urn:
    {loot: urn, radius: 0.28, whole: urn, breaking: urn_smash, spent: urn_shards, seconds: 0.35,
     sound: sounds/breakables/smash.wav, sparks: 10, sparkColor: "#e0b878"}
  chest:
    {loot: chest, radius: 0.4, whole: chest, breaking: chest_opening, spent: chest_open,
     seconds: 0.5, sound: sounds/breakables/open.wav, sparks: 14, sparkColor: "#ffe2a0",
     glow: "#ffc86050", glowRadius: 1.8, prompt: "Press {key:interact} — Open the chest"}
  richChest:
    {loot: richChest, radius: 0.45, whole: rich, breaking: rich_opening, spent: rich_open,
     seconds: 0.6, sound: sounds/breakables/open_rich.wav, sparks: 30, sparkColor: "#ffd85c",
     glow: "#ffc86090", glowRadius: 2.6, prompt: "Press {key:interact} — Open the gilded chest"}
