id: traps
version: 1.1.0
description: Spikes, flame jets and dart traps, which warn and then strike whoever is there, and pits.
library: traps
requires: {combat: ^1.0}
optional: {bestiary: ^1.1}
provides: {kinds: [spikes, flameJet, dartTrap, pit], stats: [flying]}

# Each trap goes round and round: `rest`, `warning` and `strike` are seconds.
settings:
  image: images/traps.atlas
  stillWhenCleared: true # in a room whose enemies have been beaten, for good
  mercy: 0.9 # seconds after spikes or flames hurt someone, in which no others do
  warningFill: "#ff503c30"
  warningOutline: "#ff8a5cb0"
  fireGlow: "#ff8a3cc0"

  spikes:
    {rest: 1.5, warning: 0.7, strike: 0.6, damage: 10, width: 0.95,
     warningSound: sounds/traps/rattle.wav, strikeSound: sounds/traps/spikes.wav}
  flameJet:
    {rest: 1.8, warning: 0.8, strike: 1, damage: 4, effect: burn, damageType: fire, width: 0.8,
     warningSound: sounds/traps/hiss.wav, strikeSound: sounds/traps/flame.wav}
  dartTrap:
    {rest: 1.5, warning: 0.7, strike: 0.2, damage: 8, width: 0.3,
     warningSound: sounds/traps/ratchet.wav, strikeSound: sounds/traps/dart.wav}
  dartSpeed: 10
  dartRange: 30

  pit:
    image: images/pit.atlas
    damage: 12 # to the player
    creatureDamage: 60
    climbTime: 0.5 # for which whoever has fallen cannot walk
    haltingSpeed: 6 # a slower creature that has no way round stops at the brink
    sound: sounds/traps/fall.wav
