id: twins
version: 1.0.0
description: Enemies that `enemies` has in C++, written again as content and in Lua.
script: main.lua
requires: {combat: ^1.0, creatures: ^1.1, enemies: ^1.0}
provides:
  kinds: [luaSkeleton]
settings:
  luaSkeleton:
    image: images/skeletonWarrior.atlas
    animationSounds:
      windup: sounds/enemies/skeleton_rattle.wav
      attack: sounds/enemies/skeleton_swing.wav
    health: 30
    speed: 2.6
    radius: 0.35
    mass: 1.2
    damage: 10
    knockback: 0.7
    closeTo: 0.95
    attackRange: 1.15
    reach: 1.55
    arc: 110
    windup: 0.5
    followThrough: 0.35
    cooldown: 0.9
