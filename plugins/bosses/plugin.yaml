id: bosses
version: 1.1.0
description: The Demon, and Slimey Boy who is left of it.
library: bosses
requires: {combat: ^1.0, physics: ^1.0, rooms: ^1.0}
optional: {bestiary: ^1.1}
provides:
  kinds: [demon, slimeyBoy]
  facts: [defeated.demon]

# Times are seconds and lengths are tiles, centre to centre. A blow's warning lies on the floor for
# its `windup`, and the Demon stands open for its `recovery`.
#
# A flourish is any of: a `sound`; an `animation` of `effects`, played over `seconds` on a `layer`
# and `lift` tiles up; a `shake` of the camera; and so many `sparks` of a `color`.
settings:
  effects: images/bossEffects.atlas
  music: sounds/music/demon.ogg
  musicPriority: 100

  demon:
    image: images/demon.atlas
    title: The Demon
    subtitle: Eater of the Names of the Dead
    health: 1500
    speed: 3             # of its walk. 0 pins it, and it jumps on the spot
    radius: 0.85
    mass: 20             # as it walks it shoves bodies of a third of this or less. Nothing moves it
    faction: monster
    hunts: human
    transformTime: 2
    restTime: 0.5        # in IDLE, before it jumps or walks
    takeHitShare: 0.5    # of its maximum health
    takeHitTime: 0.9
    castTime: 1.4
    deathTime: 3
    healing: {amount: 10, interval: 10}
    walk:
      beyond: 9          # it walks toward a target that is farther than this
      closeTo: 5         # until it is this near
      longest: 3         # or for this long
    jump:
      distance: 3
      windup: 0.45       # the landing is marked from the start of this crouch
      flightTime: 0.85   # longer while it is slowed
      height: 2.2
    smash: {damage: 30, radius: 3, recovery: 0.55}
    cleave: {damage: 50, knockback: 1.2, windup: 1, recovery: 0.5}   # it reaches as far as the smash
    breath:
      count: 3           # changeBreathAttack replaces these three
      effect: burn
      damageType: fire
      aoe: true
      maxCount: 64
      windup: 0.9
      recovery: 0.7
      damage: 10
      spread: 30         # degrees between fireballs; less if they would go round more than once
      speed: 8
      range: 11
      radius: 0.3
      blastRadius: 1.1   # with `aoe`
      look:
        {image: images/bossEffects.atlas, animation: fireball, impact: fireball_burst, glow: "#ff9a40c0"}
    look:
      fps: 8             # of idle, walk and the runes
      shadow: 1.05
      light: "#ffb890d0"
      lightRadius: 5.5
      warningColor: "#ff503c"
      frozenTint: "#9fd0ff"
      hurtFlash: "#ffe2c060" # fainter than the usual, which on so large a body is a strobe
      veil: 0.75         # its opacity while the player is behind it
      cameraPriority: 50 # the view turns to it as it comes and as it dies
      cameraTime: 0.6
    flourishes:
      rise: {sound: sounds/bosses/transform.wav, shake: 0.06, seconds: 1}
      roar:
        {sound: sounds/bosses/roar.wav, animation: roar, seconds: 0.7, lift: 2, shake: 0.3,
         sparks: 40, color: "#ffb93f"}
      jump: {sound: sounds/bosses/jump.wav, animation: dust, seconds: 0.4, layer: FLOOR}
      smash:
        {sound: sounds/bosses/smash.wav, animation: shock, seconds: 0.6, layer: FLOOR, shake: 0.3,
         sparks: 30, color: "#f7802f"}
      raise: {sound: sounds/bosses/raise.wav}
      cleave: {sound: sounds/bosses/cleave.wav, animation: cleave, seconds: 0.35, shake: 0.2}
      inhale: {sound: sounds/bosses/inhale.wav}
      breath: {sound: sounds/bosses/breath.wav, shake: 0.08, sparks: 14, color: "#ffb93f"}
      takeHit: {sound: sounds/bosses/take_hit.wav, shake: 0.15, sparks: 24, color: "#ffb93f"}
      cast: {sound: sounds/bosses/cast.wav}
      heal: {sound: sounds/bosses/heal.wav, animation: heal, seconds: 0.9}
      death: {sound: sounds/bosses/death.wav, shake: 0.12, seconds: 1.5}
      release:           # the names that it ate escape
        {sound: sounds/bosses/release.wav, animation: names, seconds: 1.8, shake: 0.35,
         sparks: 60, color: "#bafbe6"}

  slimeyBoy:
    image: images/slimeyBoy.atlas
    title: Slimey Boy
    health: 240
    speed: 2.6
    radius: 0.5
    mass: 2.5
    riseTime: 0.9        # out of what is left of the Demon
    staggerTime: 0       # no blow breaks its swelling
    deathTime: 1.2
    glow: "#b8f070a0"
    warningColor: "#a8f060"
    swellRange: 1.5      # it begins to swell this near to a human
    swellTime: 1.3
    burstRadius: 2.5     # the burst is the end of it
    damage: 10
    damagePerHealth: 0.2 # and this much more for each point of health that it has left
    knockback: 1.5
    flourishes:
      swell: {sound: sounds/bosses/swell.wav}
      burst:
        {sound: sounds/bosses/burst.wav, animation: slime_burst, seconds: 0.7, shake: 0.25,
         sparks: 40, color: "#7bbd45"}
      death: {sound: sounds/bosses/splat.wav, sparks: 16, color: "#ccee70"}
