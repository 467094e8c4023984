# The beasts of the Kennels. Each list of behaviours has the highest first.
creatures:
  # Its long follow-through is the time to catch it.
  - id: styxFrog
    name: Styx Frog
    image: images/creatures/styxFrog.atlas
    animationSounds:
      windup: sounds/creatures/styxFrog/croak.wav
      attack: sounds/creatures/styxFrog/spit.wav
      death: sounds/creatures/styxFrog/death.wav
    health: 60
    speed: 4
    radius: 0.4
    mass: 2
    deathTime: 0.8
    behaviours:
      - use: lob
        range: 9
        windup: 0.55
        seconds: 0.8
        followThrough: 1.2
        cooldown: 2
        radius: 1.3
        damage: 10
        effect: slow
        look: {image: images/creatures/styxFrog.atlas, animation: mud, impact: splat, glow: "#c8a06040"}
      - {use: keepAway, distance: 4.5}
      - {use: chase, closeTo: 7}

  # One strike for each head. The second is aimed afresh, and reaches further.
  - id: whelp
    name: Whelp of Orthrus
    image: images/creatures/whelp.atlas
    animationSounds:
      windup: sounds/creatures/whelp/growl.wav
      windup_high: sounds/creatures/whelp/yap.wav
      attack: sounds/creatures/whelp/snap.wav
      death: sounds/creatures/whelp/death.wav
    health: 35
    speed: 3.6
    mass: 2
    staggerTime: 1
    behaviours:
      - {use: strike, range: 1.4, reach: 1.7, arc: 90, windup: 0.5, followThrough: 0.15, cooldown: 2.2, damage: 5, knockback: 0.15}
      - {use: strike, range: 1.4, reach: 1.9, arc: 90, windup: 0.45, cooldown: 2.2, damage: 6, animation: windup_high}
      - {use: chase, closeTo: 1.1}

  # It guards whenever it is neither charging nor stunned.
  - id: blackOx
    name: Black Ox of Hades
    image: images/creatures/blackOx.atlas
    animationSounds:
      windup: sounds/creatures/blackOx/snort.wav
      charge: sounds/creatures/blackOx/hooves.wav
      attack: sounds/creatures/blackOx/gore.wav
      stunned: sounds/creatures/blackOx/crash.wav
      death: sounds/creatures/blackOx/death.wav
    health: 110
    speed: 1.8
    radius: 0.6
    mass: 8
    avoidsTraps: false
    staggerTime: 0
    deathTime: 1
    modifiers: {stat: damage_taken, via: trap, factor: 3}
    behaviours:
      - {use: charge, range: 9, needsSight: true, running: charge, windup: 0.75, speed: 11, followThrough: 0.4,
         cooldown: 2.2, stunTime: 2.2, restAfterMiss: 1.5, reach: 0, damage: 14, knockback: 1.8}
      - {use: guard, range: 30, arc: 170, turnRate: 100, seconds: 60, cooldown: 0.05, pace: 1, closeTo: 1.4,
         image: images/creatures/blackOx.atlas, shield: guard}
      - {use: chase, closeTo: 1.4}

  - id: strix
    name: Strix
    image: images/creatures/strix.atlas
    animationSounds:
      windup: sounds/creatures/strix/screech.wav
      attack: sounds/creatures/strix/feathers.wav
      death: sounds/creatures/strix/death.wav
    health: 36
    speed: 3.7
    staggerTime: 0.8
    deathTime: 0.8
    modifiers: {stat: flying, add: 1}
    triggers:
      - on: hit
        publish:
          - heal: {target: $self, amount: $lost * 2}
          - emitParticles: {x: $self.x, y: $self.y + 0.5, color: "#e04638", count: 10, speed: 2}
    behaviours:
      - use: shoot
        windup: 0.65
        followThrough: 0.5
        cooldown: 2.2
        count: 5
        spread: 64
        speed: 6.5
        flight: 9
        damage: 4
        look: {image: images/creatures/strix.atlas, animation: feather, impact: feather_impact, glow: "#e0463860"}
      - {use: keepAway, distance: 4}
      - {use: chase, closeTo: 5.5}

  # His rocks reach any corner, and a rush that misses leaves him open.
  - id: menoetes
    name: Menoetes the Herdsman
    image: images/creatures/menoetes.atlas
    animationSounds:
      windup: sounds/creatures/menoetes/grunt.wav
      windup_sweep: sounds/creatures/menoetes/roar.wav
      windup_rush: sounds/creatures/blackOx/snort.wav
      windup_rock: sounds/creatures/menoetes/heave.wav
      call: sounds/creatures/menoetes/horn.wav
      charge: sounds/creatures/blackOx/hooves.wav
      attack: sounds/creatures/menoetes/goad.wav
      stunned: sounds/creatures/blackOx/crash.wav
      death: sounds/creatures/menoetes/death.wav
    bossBar: true
    health: 1000
    speed: 2.3
    radius: 0.6
    mass: 14
    staggerTime: 0
    deathTime: 1.6
    immune: freeze
    glow: "#ffb93f40"
    triggers: {on: hit, publish: {applyEffect: {target: $other, effect: reeling, source: $self}}}
    behaviours:
      - {use: summon, kind: whelp, range: 40, animation: call, windup: 1, cooldown: 9, count: 2, most: 2}
      - &rush {use: charge, range: 8, needsSight: true, animation: windup_rush, running: charge, windup: 0.8,
               followThrough: 0.5, cooldown: 7, stunTime: 1.8, restAfterMiss: 6, wakeTime: 5, reach: 0, damage: 14, knockback: 2}
      - &thrust {use: strike, range: 2.8, reach: 3.3, arc: 40, windup: 0.65, followThrough: 0.6, cooldown: 2.8,
                 damage: 10, knockback: 1}
      - &rock
        use: lob
        range: 40
        animation: windup_rock
        windup: 0.8
        followThrough: 0.5
        cooldown: 5
        wakeTime: 2
        radius: 1.3
        damage: 10
        look: &stone {image: images/creatures/menoetes.atlas, animation: rock, impact: rock_impact}
      - {use: chase, closeTo: 1.5}
    phases:
      - below: 0.65
        pause: 1
        animation: windup_sweep
        triggers: {publish: {showStatus: {text: Menoetes swings the goad wide.}}}
        behaviours:
          - {use: summon, kind: whelp, range: 40, animation: call, windup: 1, cooldown: 8, most: 1}
          - *rush
          - &sweep {use: strike, range: 1.9, reach: 2.4, arc: 220, animation: windup_sweep, windup: 0.8,
                    followThrough: 0.7, cooldown: 5, damage: 12, knockback: 1.5}
          - *thrust
          - *rock
          - {use: chase, closeTo: 1.5}
      - below: 0.3
        pause: 1
        animation: windup_sweep
        tint: "#ffc0b0"
        modifiers: {stat: move_speed, factor: 1.2}
        triggers: {publish: [{shakeCamera: {}}, {showStatus: {text: Menoetes loses his temper.}}]}
        behaviours:
          - {use: lob, range: 40, animation: windup_rock, windup: 0.8, followThrough: 0.5, cooldown: 6, count: 3,
             scatter: 3, radius: 1.3, damage: 8, look: *stone}
          - *rush
          - *sweep
          - *thrust
          - {use: chase, closeTo: 1.5}
