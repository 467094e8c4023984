id: enemies
version: 1.1.0
description: The Rat, the Spider, the Skeleton Warrior and the Necromancer.
library: enemies
requires: {combat: ^1.0, physics: ^1.0, rooms: ^1.0}
optional: {bestiary: ^1.1}
provides:
  kinds: [rat, spider, skeletonWarrior, necromancer]

# Times are seconds and lengths are tiles. A speed of 0 pins a creature to its spot. `staggerTime`
# follows a heavy blow that breaks a wind-up. Each of `animationSounds` is heard as the animation of
# that name begins. `effect` is a status that its attack leaves.
settings:
  rat:
    name: Rat
    image: images/rat.atlas
    animationSounds:
      windup: sounds/enemies/rat_squeak.wav
      charge: sounds/enemies/rat_charge.wav
      attack: sounds/enemies/rat_bite.wav
      stunned: sounds/enemies/rat_stunned.wav
      death: sounds/enemies/rat_death.wav
    health: 15
    speed: 11            # of the charge, which is its only way to move
    radius: 0.3
    mass: 0.7
    avoidsTraps: false
    staggerTime: 0.6
    deathTime: 0.6
    damage: 8
    effect: none
    knockback: 0.5
    reach: 0.12          # of the bite, between the two bodies
    wakeTime: 1.2        # it first stirs at a random moment in the second half of this
    windup: 0.55
    stallShare: 0.35     # a charge that falls to this share of its speed has been stopped
    biteTime: 0.25
    restTime: 0.9        # from a bite to the next wind-up
    stunTime: 1.5        # after a miss

  spider:
    name: Spider
    image: images/spider.atlas
    animationSounds:
      windup: sounds/enemies/spider_hiss.wav
      attack: sounds/enemies/spider_spit.wav
      death: sounds/enemies/spider_death.wav
    health: 25
    speed: 2.8
    radius: 0.35
    mass: 1
    staggerTime: 0.6
    deathTime: 0.7
    avoidsTraps: false
    warningColor: "#a8f060"
    damage: 8
    effect: none
    berth: 1             # its paths keep this many tiles clear on every side of the player's
    keepShare: 0.8       # it keeps a goal that is this share as far off as the best one
    shot:
      wakeTime: 1.9      # the first comes at a random moment in the second half of this
      windup: 0.5
      pointer: 40        # the longest mark on the floor that shows its aim meanwhile. It reaches
                         # the player, since the Spider itself is often out of view
      followThrough: 0.25
      cooldown: 1.9      # from a shot to the next wind-up
      speed: 7.5
      range: 40
      radius: 0.15
      knockback: 0.2
      look: {image: images/spider.atlas, animation: shot, impact: shot_impact, glow: "#9be05a90"}

  skeletonWarrior:
    name: Skeleton Warrior
    image: images/skeletonWarrior.atlas
    animationSounds:
      rise: sounds/enemies/skeleton_rise.wav
      windup: sounds/enemies/skeleton_rattle.wav
      attack: sounds/enemies/skeleton_swing.wav
      death: sounds/enemies/skeleton_death.wav
    health: 30
    speed: 2.6
    radius: 0.35
    mass: 1.2
    riseTime: 0.8        # when summoned
    staggerTime: 0.6
    deathTime: 0.8
    damage: 10
    effect: none
    knockback: 0.7
    closeTo: 0.95        # it stops walking this near to the player
    attackRange: 1.15    # it raises its sword this near
    reach: 1.55          # the sword covers a slice of this radius
    arc: 110             # and this many degrees
    windup: 0.5
    followThrough: 0.35
    cooldown: 0.9        # from one blow to the next wind-up

  necromancer:
    name: Necromancer
    image: images/necromancer.atlas
    animationSounds:
      summon: sounds/enemies/necromancer_chant.wav
      windup: sounds/enemies/necromancer_gather.wav
      attack: sounds/enemies/necromancer_bolt.wav
      death: sounds/enemies/necromancer_death.wav
    health: 60
    speed: 1.7
    radius: 0.35
    mass: 1.5
    staggerTime: 0.7
    deathTime: 1
    glow: "#a070ff80"
    warningColor: "#5fe8e0"
    damage: 10
    effect: none
    closeTo: 4           # it stops walking this near to the player, if it sees them
    attackRange: 6       # for both summoning and shooting
    summonCooldown: 5    # from its spawn, and from the start of each summoning
    summonWindup: 0.7
    summonSpacing: 1     # an enemy nearer than this to a spot takes it
    summons: skeletonWarrior
    maxSummons: 8        # alive at once
    shot:
      wakeTime: 1.4
      windup: 0.6
      pointer: 2
      followThrough: 0.3
      cooldown: 1.6
      speed: 6
      range: 12
      radius: 0.2
      knockback: 0.4
      look:
        {image: images/necromancer.atlas, animation: shot, impact: shot_impact, glow: "#5fe8e0a0"}
