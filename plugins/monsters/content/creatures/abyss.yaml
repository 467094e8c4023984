# The creatures of the Abyss.
creatures:
  # Blades do little to it, so it cannot be cut down before it bursts. One arrow puts it out.
  - id: cinder
    name: Cinder of Phlegethon
    image: images/creatures/cinder.atlas
    animationSounds:
      windup: sounds/creatures/cinder/fuse.wav
      death: sounds/creatures/cinder/death.wav
    health: 24
    speed: 3.9
    radius: 0.28
    mass: 1.2
    avoidsTraps: false
    glow: "#ff8a3c90"
    warningColor: "#ff9a3c"
    immune: burn
    modifiers:
      - {stat: damage_taken, damageType: fire, factor: 0}
      - {stat: damage_taken, weapon: sword, factor: 0.4}
      - {stat: damage_taken, weapon: knife, factor: 0.3}
      - {stat: damage_taken, weapon: bow, factor: 3}
    behaviours:
      - {use: explode, range: 1.2, windup: 0.75, radius: 2, damage: 18, damageType: fire,
         image: images/creatures/cinder.atlas, sound: sounds/creatures/cinder/blast.wav}
      - {use: chase}
    triggers:
      - id: ownSide    # `explode` spares monsters. A Cinder that bursts has no killer
        on: death
        when: not $other
        publish:
          hitArea: {faction: human, x: $self.x, y: $self.y, radius: 2, amount: 40, knockback: 1.2, damageType: fire}

  # She is faster than the hero, and stays in reach only for the second after her blow.
  - id: ker
    name: Ker
    image: images/creatures/ker.atlas
    animationSounds:
      vanish: sounds/creatures/ker/vanish.wav
      windup: sounds/creatures/ker/shriek.wav
      attack: sounds/creatures/ker/rake.wav
      death: sounds/creatures/ker/death.wav
    health: 60
    speed: 5
    mass: 2
    staggerTime: 0.7
    deathTime: 0.9
    glow: "#c060ff50"
    modifiers: {stat: flying, add: 1}
    behaviours:
      - {use: strike, range: 2.4, reach: 2.7, arc: 120, windup: 0.5, followThrough: 1.2, cooldown: 2, damage: 16}
      - {use: blink, range: 14, distance: 1.3, windup: 0.5, cooldown: 3.4, wakeTime: 2.6, animation: vanish,
         image: images/creatures/ker.atlas, sound: sounds/creatures/ker/appear.wav}
      - {use: keepAway, distance: 4.5}
      - {use: chase, closeTo: 6}

  # Close to her the rings have no gaps. Her wind-up is long enough for a heavy blow to break it.
  - id: empusa
    name: Empusa
    image: images/creatures/empusa.atlas
    animationSounds:
      windup: sounds/creatures/empusa/kindle.wav
      attack: sounds/creatures/empusa/ring.wav
      death: sounds/creatures/empusa/death.wav
    health: 65
    speed: 2
    mass: 2
    staggerTime: 1.3
    deathTime: 1.3
    glow: "#ff8a3c90"
    warningColor: "#ff9a3c"
    immune: burn
    behaviours:
      - {use: shoot, range: 7.5, windup: 0.9, count: 8, spread: 360, volleys: 3, interval: 0.65, spin: 15,
         speed: 4.5, flight: 8, radius: 0.18, pointer: 1, followThrough: 0.4, cooldown: 2.8, wakeTime: 1.6,
         damage: 7, damageType: fire,
         look: {image: images/creatures/empusa.atlas, animation: shot, impact: shot_impact, glow: "#ff8a3c60"}}
      - {use: keepAway, distance: 2.5}
      - {use: chase, closeTo: 5}

  - id: amphisbaena
    name: Amphisbaena
    image: images/creatures/amphisbaena.atlas
    animationSounds:
      windup: sounds/creatures/amphisbaena/hiss.wav
      attack: sounds/creatures/amphisbaena/bite.wav
      death: sounds/creatures/amphisbaena/death.wav
    health: 70
    speed: 2.3
    radius: 0.48
    mass: 4
    staggerTime: 0
    deathTime: 0.35
    behaviours:
      - {use: strike, range: 1.7, reach: 2.1, arc: 360, windup: 0.65, followThrough: 0.5, cooldown: 1.1,
         damage: 15, knockback: 1}
      - {use: split, kind: amphisbaenaHalf, count: 2}
      - {use: chase, closeTo: 1.2}

  # One heavy sweep of the sword kills both.
  - id: amphisbaenaHalf
    name: Half an Amphisbaena
    image: images/creatures/amphisbaenaHalf.atlas
    animationSounds:
      windup: sounds/creatures/amphisbaenaHalf/hiss.wav
      attack: sounds/creatures/amphisbaenaHalf/bite.wav
      death: sounds/creatures/amphisbaenaHalf/death.wav
    health: 24
    speed: 4.6
    radius: 0.28
    mass: 1.5
    riseTime: 0.45
    behaviours:
      - {use: strike, range: 1.1, reach: 1.6, arc: 70, windup: 0.45, followThrough: 0.3, cooldown: 0.8,
         damage: 7, knockback: 0.3}
      - {use: chase}

  # Her keys fly over walls to any distance, so her room has no safe corner.
  - id: campe
    name: Campe the Jailer
    image: images/creatures/campe.atlas
    animationSounds:
      windup: sounds/creatures/campe/sting.wav
      spread: sounds/creatures/campe/wings.wav
      keys: sounds/creatures/campe/keys.wav
      crouch: sounds/creatures/campe/growl.wav
      attack: sounds/creatures/campe/blow.wav
      roar: sounds/creatures/campe/roar.wav
      death: sounds/creatures/campe/death.wav
    bossBar: true
    health: 2000
    speed: 2.4
    radius: 0.85
    mass: 30
    staggerTime: 0
    deathTime: 2
    avoidsTraps: false
    glow: "#70e8d860"
    immune: [freeze, burn]
    triggers: {on: hit, publish: {applyEffect: {target: $other, effect: reeling, source: $self}}}
    behaviours:
      - &wings {use: strike, animation: spread, range: 1.9, reach: 2.6, arc: 360, windup: 0.8, followThrough: 0.6,
                cooldown: 5.5, damage: 14, knockback: 2.5}
      - &keys {use: lob, animation: keys, range: 40, windup: 0.7, count: 3, scatter: 2.6, radius: 1.1, seconds: 1,
               followThrough: 0.4, cooldown: 5, wakeTime: 3, damage: 10, effect: slow,
               look: {image: images/creatures/campe.atlas, animation: shot, impact: shot_impact, glow: "#f2bf4780"}}
      - &sting {use: strike, range: 3.2, reach: 3.9, arc: 45, windup: 0.65, followThrough: 0.6, cooldown: 2,
                damage: 20}
      - &chase {use: chase, closeTo: 1.7}
    phases:
      - below: 0.65
        pause: 1.1
        animation: roar
        triggers: {publish: {showStatus: {text: Campe takes wing.}}}
        behaviours:
          - *wings
          - &swoop {use: charge, animation: crouch, running: swoop, range: 10, needsSight: true, windup: 0.8, speed: 11,
                    stunTime: 1.3, cooldown: 6, restAfterMiss: 5, damage: 16, knockback: 1.5}
          - *keys
          - *sting
          - *chase
      - below: 0.35
        pause: 1.1
        animation: roar
        modifiers: {stat: attack_speed, factor: 1.2}
        triggers: {publish: {showStatus: {text: Campe unlocks the cells.}}}
        behaviours:
          - {use: summon, kind: cinder, animation: roar, range: 40, windup: 0.9, cooldown: 4.5, most: 2}
          - *wings
          - *swoop
          - *keys
          - *sting
          - *chase
