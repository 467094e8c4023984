id: player
version: 1.1.0
description: The hero, who walks, dashes, fights and takes up offers.
library: player
essential: true
requires: {combat: ^1.0, physics: ^1.0}
provides:
  kinds: [player]
  stats: [dash_count, dash_cooldown]
settings:
  health: 100
  retryHealth: 0.5   # after a death the hero has the health that it came in with, but at least this share
  speed: 4.5 # units a second
  radius: 0.3 # of the body and of the hitbox
  mass: 1
  faction: human
  inputBuffer: 0.2 # a dash or attack that is pressed this much too early still happens
  diagonalGrace: 0.07 # two keys let go within this time leave the hero facing the diagonal
  stickCone: 24 # in place of a weapon's wider `aimCone`, while the right stick aims
  screenGuard: 0.5 # a key that was being tapped on a screen neither dashes nor attacks for so long after it
  attackSlot: {order: 2, label: Quick attack, image: images/attacks.atlas, icon: icon_quick}
  heavyAttackSlot: {order: 4, label: Heavy attack, image: images/attacks.atlas, icon: icon_heavy}
  startWeapon: sword
  startItems: [] # ids of items that a new game begins with; repeat one to have several

  dash:
    distance: 2
    seconds: 0.167
    count: 1 # in a row; they come back one at a time
    cooldown: 0.6 # from the start of one dash to the start of the next
    invulnerable: 0.22 # seconds, from its start
    passesThrough: [enemy] # physics layers
    dustImage: images/dust.atlas
    dust: dust
    dustTime: 0.3
    slot: {order: 40, label: Dash, image: images/weapons.atlas, icon: icon_dash}

  # A weapon takes the keys that it lacks from its `base`. With `granted: false` the hero has it only
  # after `grantWeapon`, and `remove: true` takes it out of the game. It is chosen by its `action`
  # (the first free one of weapon1 to weapon9 by default), with its `sound`, and has a `quick` and a
  # `heavy` attack:
  #
  #   windup, recovery  seconds before and after the blow
  #   mobility          the share of walking speed that is kept meanwhile
  #   steers            whether it can be turned during the wind-up
  #   damage, knockback (units), interrupts (breaks an ordinary enemy's wind-up)
  #   effect, damageType  the status that it leaves; a type that modifiers can name
  #   reach             the radius of the slice that it hits, or the range of its shot
  #   arc, maxTargets   the slice's width in degrees; the nearest so many, or 0 for all
  #   shot              fired in place of a slice: speed, radius, animation, glow, count, spread,
  #                     bounces, blastRadius, and `piercing` for all or `pierces` for so many
  #   lunge             units that the blow carries the hero forward
  #   shake             of the camera, in units
  #   trail, trailTime  the animation that the blow leaves
  #   drawn, struck     how the weapon is held before and after the blow: turned `angle` degrees
  #                     up from the aim, `reach` units from the chest, showing `frame`
  #   windupSound, sound  heard as the wind-up begins, and as the blow falls
  #
  # An attack turns toward an enemy that is in sight, within `aimCone` (its whole width in degrees)
  # of the facing, and at most `aimMargin` units beyond its reach. A cone of 0 turns that off.
  weapons:
    sword:
      action: weapon1
      sound: sounds/player/sword_ready.wav
      slot: {order: 10, label: Sword, image: images/weapons.atlas, icon: icon_sword}
      image: images/weapons.atlas
      animation: sword
      carried: {angle: 55, reach: 0.25}
      aimCone: 100
      aimMargin: 0.8
      quick:
        {windup: 0.067, recovery: 0.283, mobility: 0.45,
         damage: 10, knockback: 0.45, reach: 1.4, arc: 135, lunge: 0.12,
         trail: slash, trailTime: 0.18,
         drawn: {angle: 85, reach: 0.25}, struck: {angle: -45, reach: 0.33},
         sound: sounds/player/sword.wav}
      heavy:
        {windup: 0.35, recovery: 0.4, mobility: 0.25, steers: true,
         damage: 26, knockback: 1.2, interrupts: true, reach: 1.75, arc: 195, lunge: 0.3,
         shake: 0.06, trail: slash_heavy, trailTime: 0.26,
         drawn: {angle: 135, reach: 0.35}, struck: {angle: -60, reach: 0.33},
         windupSound: sounds/player/heave.wav, sound: sounds/player/sword_heavy.wav}
    knife:
      action: weapon2
      sound: sounds/player/knife_ready.wav
      slot: {order: 20, label: Knife, image: images/weapons.atlas, icon: icon_knife}
      image: images/weapons.atlas
      animation: knife
      carried: {angle: -20, reach: 0.25}
      aimCone: 110
      aimMargin: 0.8
      quick:
        {windup: 0.033, recovery: 0.15, mobility: 0.6,
         damage: 8, knockback: 0.06, reach: 1.05, arc: 50, maxTargets: 1, lunge: 0.06,
         trail: stab, trailTime: 0.12,
         drawn: {reach: 0.05}, struck: {reach: 0.35},
         sound: sounds/player/knife.wav}
      heavy:
        {windup: 0.3, recovery: 0.35, mobility: 0.25, steers: true,
         damage: 32, knockback: 0.5, interrupts: true, reach: 1.5, arc: 40, maxTargets: 1,
         lunge: 0.4, shake: 0.05, trail: stab_heavy, trailTime: 0.22,
         drawn: {reach: -0.15}, struck: {reach: 0.4},
         windupSound: sounds/player/heave.wav, sound: sounds/player/knife_heavy.wav}
    bow:
      action: weapon3
      sound: sounds/player/bow_ready.wav
      slot: {order: 30, label: Bow, image: images/weapons.atlas, icon: icon_bow}
      image: images/weapons.atlas
      animation: bow
      carried: {angle: -15, reach: 0.45}
      aimCone: 56
      aimMargin: 0.3
      quick:
        {windup: 0.133, recovery: 0.3, mobility: 0.55,
         damage: 8, knockback: 0.2, reach: 6,
         shot: {speed: 15, radius: 0.15, animation: arrow},
         drawn: {reach: 0.55, frame: 1}, struck: {reach: 0.6, frame: 2},
         sound: sounds/player/bow.wav}
      heavy:
        {windup: 0.6, recovery: 0.3, mobility: 0.2, steers: true,
         damage: 20, knockback: 0.7, interrupts: true, reach: 6, shake: 0.04,
         shot: {speed: 22, radius: 0.2, piercing: true, animation: arrow, glow: "#ffc94aa0"},
         drawn: {reach: 0.55, frame: 1}, struck: {reach: 0.62, frame: 2},
         windupSound: sounds/player/bow_draw.wav, sound: sounds/player/bow_heavy.wav}
    spear:
      granted: false
      action: weapon4
      sound: sounds/player/spear_ready.wav
      slot: {order: 33, label: Spear, image: images/weapons.atlas, icon: icon_spear}
      image: images/weapons.atlas
      animation: spear
      carried: {angle: 78, reach: 0.3}
      aimCone: 80
      aimMargin: 0.6
      quick:
        {windup: 0.117, recovery: 0.3, mobility: 0.5,
         damage: 11, knockback: 0.6, reach: 2.4, arc: 20,
         trail: thrust, trailTime: 0.18,
         drawn: {reach: -0.1}, struck: {reach: 0.7},
         sound: sounds/player/spear.wav}
      heavy:
        {windup: 0.45, recovery: 0.45, mobility: 0.25, steers: true,
         damage: 27, knockback: 1.6, interrupts: true, reach: 3.5, arc: 18, lunge: 1.2,
         shake: 0.06, trail: thrust_heavy, trailTime: 0.28,
         drawn: {reach: -0.4}, struck: {reach: 0.75},
         windupSound: sounds/player/heave.wav, sound: sounds/player/spear_heavy.wav}
    hammer:
      granted: false
      action: weapon5
      sound: sounds/player/hammer_ready.wav
      slot: {order: 36, label: Hammer, image: images/weapons.atlas, icon: icon_hammer}
      image: images/weapons.atlas
      animation: hammer
      carried: {angle: 60, reach: 0.28}
      aimCone: 100
      aimMargin: 0.8
      quick:
        {windup: 0.25, recovery: 0.45, mobility: 0.35,
         damage: 19, knockback: 2.6, interrupts: true, reach: 1.5, arc: 110, lunge: 0.15,
         shake: 0.04, trail: swing, trailTime: 0.24,
         drawn: {angle: 125, reach: 0.3}, struck: {angle: -35, reach: 0.4},
         sound: sounds/player/hammer.wav}
      heavy:
        {windup: 0.65, recovery: 0.55, mobility: 0.2, steers: true,
         damage: 33, knockback: 0.5, interrupts: true, effect: jarred, reach: 2.1, arc: 360,
         shake: 0.14, trail: slam, trailTime: 0.4,
         drawn: {angle: 110, reach: 0.55}, struck: {angle: -25, reach: 0.4},
         windupSound: sounds/player/hammer_lift.wav, sound: sounds/player/hammer_heavy.wav}

  sounds:
    dash: sounds/player/dash.wav
    hurt: sounds/player/hurt.wav
    death: sounds/player/death.wav
    step: sounds/player/step.wav
    stepTime: 0.3 # seconds from one footfall to the next

  look:
    # idle_, run_, attack_ and dash_, each with down, up and side; hurt; death
    image: images/player.atlas
    idleFps: 4
    runFps: 12
    shadow: 0.32
    showsThrough: 0.5 # how plainly the hero is seen behind a boss or a pillar
    chest: 0.22 # weapons are held, and trails drawn, this far above the hero's centre
    hand: 0.22 # seen from the front or back, the weapon hand is this far to the side
    swingTime: 0.07 # a weapon goes from `drawn` to `struck` in this time
    aimFill: "#ffc94a1c" # marks the floor that an attack which `steers` will cover
    aimOutline: "#ffc94a70"
    hurtTime: 0.2
    hurtShake: 0.12 # of the camera, in units
    shakeTime: 0.18
    deathTime: 0.9
    light: "#ffdfb0b0"
    lightRadius: 6
    flicker: 0.12
    cameraTime: 0.15
