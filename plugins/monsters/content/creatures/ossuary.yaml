creatures:
  # His shield turns slowly, and drops only while he thrusts.
  - id: spartos
    name: Spartos
    image: images/creatures/spartos.atlas
    animationSounds:
      windup: sounds/creatures/spartos/brace.wav
      attack: sounds/creatures/spartos/thrust.wav
      death: sounds/creatures/spartos/death.wav
    health: 50
    speed: 2.4
    radius: 0.4
    mass: 4
    staggerTime: 0.9
    deathTime: 0.9
    behaviours:
      - {use: strike, range: 1.7, reach: 2.3, arc: 50, windup: 0.55, followThrough: 0.45,
         cooldown: 2, damage: 14, knockback: 1.3}
      - {use: guard, range: 9, arc: 160, turnRate: 55, seconds: 30, cooldown: 0, pace: 0.8, closeTo: 1.3,
         image: images/creatures/spartos.atlas, shield: guard}
      - {use: chase, closeTo: 1.3}

  # She heals all but herself, and runs from whoever comes near.
  - id: torchNymph
    name: Lampad
    image: images/creatures/lampad.atlas
    animationSounds:
      heal: sounds/creatures/lampad/hymn.wav
      windup: sounds/creatures/lampad/kindle.wav
      attack: sounds/creatures/lampad/cast.wav
      death: sounds/creatures/lampad/death.wav
    health: 35
    speed: 3
    radius: 0.3
    mass: 0.9
    staggerTime: 0.8
    deathTime: 0.9
    glow: "#ffb060a0"
    warningColor: "#ffb93f"
    behaviours:
      - {use: heal, range: 9, amount: 20, windup: 0.7, cooldown: 2.2, animation: heal}
      - {use: shoot, range: 8, windup: 0.55, cooldown: 1.8, damage: 6, damageType: fire, speed: 8, wakeTime: 1.8,
         look: {image: images/creatures/lampad.atlas, animation: shot, impact: shot_impact, glow: "#ffb060a0"}}
      - {use: keepAway, distance: 4.5}
      - {use: chase, closeTo: 6}

  # It is open to blows only between one burst and the next dive.
  - id: eurynomos
    name: Eurynomos
    image: images/creatures/eurynomos.atlas
    animationSounds:
      windup: sounds/creatures/eurynomos/dig.wav
      attack: sounds/creatures/eurynomos/burst.wav
      death: sounds/creatures/eurynomos/death.wav
    health: 50
    speed: 3
    radius: 0.4
    mass: 2.5
    staggerTime: 0.8
    deathTime: 0.9
    behaviours:
      - {use: burrow, range: 30, digTime: 0.45, speed: 5.5, seconds: 3.5, windup: 0.65, radius: 1.3,
         followThrough: 1.4, cooldown: 0.6, damage: 14, knockback: 1.6, wakeTime: 1.6,
         image: images/creatures/eurynomos.atlas}
      - {use: keepAway, distance: 3}
      - {use: chase, closeTo: 4}

  # Quick attacks do half, so they do not kill her before she throws.
  - id: danaid
    name: Danaid
    image: images/creatures/danaid.atlas
    animationSounds:
      windup: sounds/creatures/danaid/weep.wav
      attack: sounds/creatures/danaid/throw.wav
      death: sounds/creatures/danaid/death.wav
    health: 45
    speed: 1.5
    mass: 3
    staggerTime: 1.6
    deathTime: 1
    glow: "#6db4f250"
    modifiers: {stat: damage_taken, via: attack, factor: 0.5}
    behaviours:
      - {use: lob, range: 10, windup: 1.4, followThrough: 0.45, cooldown: 1.3, seconds: 0.9, height: 2.5,
         radius: 1.4, damage: 11, knockback: 0.3, effect: slow, wakeTime: 2,
         look: {image: images/creatures/danaid.atlas, animation: shot, impact: shot_impact, glow: "#6db4f280"}}
      - {use: chase, closeTo: 6}

  # No blow staggers her. She is stunned only by her own lunge, when it misses.
  - id: lamia
    name: Lamia
    image: images/creatures/lamia.atlas
    animationSounds:
      windup: sounds/creatures/lamia/hiss.wav
      raise: sounds/creatures/lamia/rattle.wav
      coil: sounds/creatures/lamia/coil.wav
      lunge: sounds/creatures/lamia/lunge.wav
      attack: sounds/creatures/lamia/strike.wav
      rage: sounds/creatures/lamia/wail.wav
      death: sounds/creatures/lamia/death.wav
    bossBar: true
    health: 1500
    speed: 2.4
    radius: 0.48 # so that she fits between a pillar and the wall
    mass: 14
    staggerTime: 0
    deathTime: 1.8
    immune: freeze
    glow: "#a65bd160"
    triggers: {on: hit, publish: {applyEffect: {target: $other, effect: reeling, source: $self}}}
    behaviours:
      - {use: strike, animation: raise, range: 2, reach: 2.6, arc: 200, windup: 0.7, followThrough: 0.5,
         cooldown: 3, damage: 15, knockback: 2.2}
      - {use: charge, animation: coil, running: lunge, range: 9, needsSight: true, reach: 0.05, speed: 11, windup: 0.85,
         cooldown: 5, stunTime: 1.3, restAfterMiss: 4, damage: 10, knockback: 1.4, wakeTime: 4}
      - {use: shoot, range: 12, count: 3, spread: 56, windup: 0.7, followThrough: 0.4, cooldown: 6,
         damage: 4, speed: 6, wakeTime: 2, look: &spit
           {image: images/creatures/lamia.atlas, animation: shot, impact: shot_impact, glow: "#9be05a90"}}
      - {use: lob, range: 40, windup: 0.6, cooldown: 7, seconds: 1, radius: 1.3, damage: 10, wakeTime: 7, look: *spit}
      - {use: chase, closeTo: 1.6}
    phases:
      - below: 0.5
        pause: 1.2
        animation: rage
        modifiers: {stat: move_speed, factor: 1.2}
        triggers: {publish: {showStatus: {text: Lamia remembers her children.}}}
        behaviours:
          - {use: strike, animation: raise, range: 2, reach: 2.5, arc: 360, windup: 0.8, followThrough: 0.5,
             cooldown: 3, damage: 16, knockback: 2.2}
          - {use: charge, animation: coil, running: lunge, range: 11, needsSight: true, reach: 0.05, speed: 11, windup: 0.75,
             cooldown: 4, stunTime: 1.1, restAfterMiss: 3.5, damage: 10, knockback: 1.4, wakeTime: 3}
          - {use: lob, range: 40, count: 4, scatter: 3, windup: 0.6, cooldown: 5.5, seconds: 1.1, radius: 1.2,
             damage: 10, look: *spit}
          - {use: shoot, range: 12, count: 5, spread: 90, windup: 0.7, followThrough: 0.4, cooldown: 6,
             damage: 4, speed: 6, look: *spit}
          - {use: chase, closeTo: 1.6}
