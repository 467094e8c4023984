id: cerberus
version: 1.1.0
description: A three-headed mini boss on a chain.
library: cerberus
requires: {combat: ^1.0, physics: ^1.0, rooms: ^1.0}
optional: {bestiary: ^1.1}
provides: {kinds: [cerberus], facts: [defeated.cerberus]}

# Times are seconds and lengths are tiles, centre to centre. Each head measures from its own centre.
settings:
  health: 250            # of the middle head, which is also the body
  baseAttack: 20         # the bite's damage
  speed: 2.2             # of pursuit; at 0 only a lunge moves it
  sideHealthShare: 0.5   # each side head has this share of `health`
  enrageShare: 0.5       # phase 2 starts at this share of the heads' summed maximum health
  phasesAt: []           # further such shares, at each of which it roars and publishes phaseStarted
  tetherRadius: 3        # around where it spawns
  closeTo: 1.9           # it stops walking this near to its prey
  radius: 0.8            # of the solid body
  mass: 12
  faction: monster
  hunts: human

  # A side head's `offset` is from the middle one. `radius` is the hitbox, `label` names the health
  # bar, and `glow` is the light of its eyes.
  heads:
    left: {offset: {x: -0.4375, y: 0.23}, radius: 0.28, label: Mist, glow: "#b070ff70"}
    middle: {radius: 0.4, label: Fang, glow: "#ffe8d880"}
    right: {offset: {x: 0.4375, y: 0.23}, radius: 0.28, label: Flame, glow: "#ffa04070"}

  mist:
    range: 7
    radius: 2
    seconds: 3
    cooldown: 5          # from when it ends
    speedFactor: 0.5
    damageFactor: 2
    fill: "#43246860"
    outline: "#c888f078"
    glow: "#a65bd150"
    fadeTime: 0.35       # it looks thinner for this long at each end of its life
    sound: sounds/cerberus/mist.wav

  bite:
    range: 2
    windup: 0.5
    seconds: 0.35        # of the lunge
    speed: 6
    cooldown: 2          # from when the lunge ends
    reach: 1.2
    knockback: 0.7
    fill: "#ff503c38"    # of the warning on the floor
    outline: "#ff503ccc"
    windupSound: sounds/cerberus/growl.wav
    sound: sounds/cerberus/bite.wav

  fireball:
    range: 7
    cooldown: 2.5
    damageType: fire
    damageShare: 0.5     # of `baseAttack`
    speed: 5
    turnRate: 0          # degrees a second; 0 for no limit
    travel: 7
    seconds: 1.8         # it ends by then, however far it has got
    radius: 0.2
    look:
      {image: images/cerberusEffects.atlas, animation: fireball, impact: fireball_impact,
       glow: "#ff9a40d0"}
    sound: sounds/cerberus/fireball.wav

  rockfall:              # for a spawn with `rockfall`; its mark has the colours of the bite's
    warning: 1.1         # from the mark to the blow
    radius: 0.8
    damage: 15
    fallTime: 0.35       # the stone is in sight for this long
    height: 6
    shake: 0.08
    chips: 14
    chipColor: "#9aa3b8"
    sound: sounds/cerberus/stone.wav

  chain:
    offset: {x: 0, y: -0.2}    # where it joins the body
    slack: 1.8           # its length, beyond the straight line from the wall to the spawn point
    spacing: 0.25        # of its links

  entrance:              # for a spawn with `entrance: true`
    roarAfter: 0.7
    cameraTime: 2        # the view rests on it, and the player waits, for this long
    cameraEase: 0.6      # it takes this long to get there
    cameraPriority: 50
    seconds: 2.7         # until its first attack
    subtitle: Warden of the Gate

  death:
    headTime: 0.8
    seconds: 3           # of the corpse's burning, which does not hold the room
    shake: 0.3
    embers: "#ffb93f"
    glow: "#ff8a3cf0"
    headSound: sounds/cerberus/headDeath.wav
    sound: sounds/cerberus/death.wav

  title: Cerberus
  music: sounds/music/boss.ogg
  musicPriority: 100
  roar: {seconds: 1.1, shake: 0.2, sound: sounds/cerberus/roar.wav}    # on entering and enraging

  look:
    # body_ with idle, walk, windup, lunge and death. left_, middle_ and right_ with idle, hurt,
    # attack, roar, death, stump and aura. middle_windup.
    image: images/cerberus.atlas
    effects: images/cerberusEffects.atlas    # mist, link, ring and stone
    hurtTime: 0.22
    castTime: 0.6
    leap: 0.3            # how high a lunge seems to carry it
    glowRadius: 2.6
    auraGlow: "#ff604890"
    frozenTint: "#90d0ff"
