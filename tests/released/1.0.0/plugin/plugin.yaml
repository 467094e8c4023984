id: lampad
version: 1.1.0
description: Torch-bearing nymphs in a grove off the library, and rites for whoever quenches them.
library: lampad
requires: {combat: ^1.0, physics: ^1.0, rooms: ^1.0, items: ^1.0, facts: ^1.0}
provides:
  kinds: [lampad]
  facts: [lampad.quenched]

# Times are seconds and lengths are tiles.
settings:
  image: images/lampad/lampad.atlas
  health: 24
  speed: 1.6
  glow: "#ffb93f70"
  hurl: {range: 6, windup: 0.6, cooldown: 2.5, speed: 7, damage: 4}
  touch: {range: 1.2, windup: 0.4, cooldown: 5, freeze: 0.5}
  veil: {seconds: 2, cooldown: 8, factor: 0.5} # of the damage that she takes
  temper:
    page: Game
    label: Lampads
    order: 150
    standard: calm
    choices: # each multiplies an ember's damage
      - {id: calm, label: Calm, value: 1}
      - {id: fierce, label: Fierce, value: 2}
