creatures:
  # Most of their harm is the venom, which builds on whoever they stay with.
  - id: bees
    name: Her bees
    image: images/allies/bees.atlas
    animationSounds:
      windup: sounds/allies/bees/rouse.wav
      attack: sounds/allies/bees/sting.wav
      death: sounds/allies/bees/scatter.wav
    hostile: false
    health: 120
    speed: 5.2
    radius: 0.3
    deathTime: 0.9
    avoidsTraps: false
    glow: "#ffd87070"
    immune: burn    # with the second modifier, so that they can follow through a trap run
    modifiers:
      - {stat: flying, add: 1}
      - {stat: damage_taken, via: trap, factor: 0}
    behaviours:
      - {use: strike, range: 1.2, arc: 70, windup: 0.3, followThrough: 0.3, cooldown: 0.7,
         damage: 2, knockback: 0, effect: stung}
      - {use: chase, closeTo: 1}
