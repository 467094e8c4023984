# The Spider has no twin, since no behaviour finds lookouts.
creatures:
  - id: contentRat
    image: images/rat.atlas
    animationSounds:
      windup: sounds/enemies/rat_squeak.wav
      charge: sounds/enemies/rat_charge.wav
      attack: sounds/enemies/rat_bite.wav
      stunned: sounds/enemies/rat_stunned.wav
    health: 15
    speed: 11
    radius: 0.3
    mass: 0.7
    avoidsTraps: false
    behaviours:
      - {use: charge, range: 1000, needsSight: false, speed: 11, windup: 0.55, cooldown: 0.9, wakeTime: 1.2,
         stunTime: 1.5, restAfterMiss: 0, running: charge}

  - id: contentSkeleton
    image: images/skeletonWarrior.atlas
    animationSounds:
      rise: sounds/enemies/skeleton_rise.wav
      windup: sounds/enemies/skeleton_rattle.wav
      attack: sounds/enemies/skeleton_swing.wav
    health: 30
    speed: 2.6
    radius: 0.35
    mass: 1.2
    riseTime: 0.8
    behaviours:
      - {use: strike}
      - {use: chase, closeTo: 0.95}

  - id: contentNecromancer
    image: images/necromancer.atlas
    animationSounds:
      summon: sounds/enemies/necromancer_chant.wav
      windup: sounds/enemies/necromancer_gather.wav
      attack: sounds/enemies/necromancer_bolt.wav
    health: 60
    speed: 1.7
    radius: 0.35
    mass: 1.5
    glow: "#a070ff80"
    behaviours:
      - {use: summon, kind: contentSkeleton, most: 8, animation: summon, mark: circle}
      - {use: shoot, range: 6, wakeTime: 1.4, windup: 0.6, followThrough: 0.3, cooldown: 1.6, speed: 6, flight: 12,
         radius: 0.2, damage: 10, knockback: 0.4,
         look: {image: images/necromancer.atlas, animation: shot, impact: shot_impact, glow: "#5fe8e0a0"}}
      - {use: chase, closeTo: 4}
