id: combat
version: 1.1.0
description: Health, damage, status effects, area hits and projectiles.
library: combat
essential: true
requires: {physics: ^1.0}
settings:
  image: images/effects.atlas # holds every animation named below

  difficulty: # a row of the settings screen; its value multiplies all damage to the player
    page: Game
    label: Difficulty
    order: 10
    standard: normal
    choices:
      - {id: gentle, label: Gentle, value: 0.5}
      - {id: normal, label: Normal, value: 1}
      - {id: harsh, label: Harsh, value: 1.5}

  # A status effect lasts `seconds` unless whoever applies it says otherwise. It deals `damage`
  # every `interval` seconds, multiplies movement by `speedFactor`, and loops `animation` over its
  # victim, `lift` units up, in a light of `glow` that reaches `glowRadius`. Its `sound` is heard
  # as it takes hold.
  burn:
    {seconds: 5, damage: 3, interval: 1, speedFactor: 1,
     animation: burn, lift: 0.2, glow: "#ff8a3c90", glowRadius: 2, sound: sounds/combat/burn.wav}
  slow:
    {seconds: 3, damage: 0, interval: 1, speedFactor: 0.5,
     animation: slow, lift: 0, glow: "#00000000", glowRadius: 0, sound: sounds/combat/slow.wav}
  freeze:
    {seconds: 3, damage: 0, interval: 1, speedFactor: 0,
     animation: frost, lift: 0.35, glow: "#8fd8ff60", glowRadius: 1.5,
     sound: sounds/combat/freeze.wav}

  hits: # how a blow looks and sounds when it lands
    animation: hit
    seconds: 0.18
    lift: 0.25 # units above the victim's centre
    flash: "#ffffff"
    flashTime: 0.12
    sparks: 6 # particles, thrown along the blow
    sparkColor: "#ffe2a0"
    sparkSpeed: 4.5
    sparkArc: 100
    numbers: true # whether damage and healing are shown as numbers
    numberLift: 0.9
    numberColor: "#fff4d6"
    heavyColor: "#ffc94a" # of a blow that interrupts
    playerColor: "#ff6252" # of a blow to the player, and of its flash
    healColor: "#8fe388"
    sound: sounds/combat/hit.wav
    heavySound: sounds/combat/hit_heavy.wav
    healSound: sounds/combat/heal.wav

  shots:
    animation: shot # for a shot that brings no look of its own
    impact: shot_impact
    impactTime: 0.25
    lift: 0.25 # it is drawn this far above its place on the floor
    shadow: 0.12
    glowRadius: 1.8
    missSound: sounds/combat/shot_miss.wav # it ends on a wall, or spent
    blastSound: sounds/combat/blast.wav
