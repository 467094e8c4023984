# Charon. In every phase he throws something over the pillars, so no corner is safe.
creatures:
  - id: charon
    name: Charon the Ferryman
    image: images/creatures/charon.atlas
    animationSounds:
      windup: sounds/creatures/charon/oar.wav
      attack: sounds/creatures/charon/blow.wav
      crouch: sounds/creatures/charon/creak.wav
      fare: sounds/creatures/charon/fare.wav
      call: sounds/creatures/charon/bell.wav
      churn: sounds/creatures/charon/river.wav
      sink: sounds/creatures/charon/sink.wav
      rage: sounds/creatures/charon/rage.wav
      death: sounds/creatures/charon/death.wav
    bossBar: true
    health: 1500
    speed: 2.2
    radius: 0.85
    mass: 30
    staggerTime: 0
    deathTime: 2
    avoidsTraps: false
    immune: freeze
    glow: "#ffc86a80"
    triggers:
      - id: reel
        on: hit
        publish: {applyEffect: {target: $other, effect: reeling, source: $self}}
      - id: greet
        when: $self.health > 0
        publish: {showStatus: {text: Charon takes no living passengers. Mind the oar.}}
    behaviours:
      - &sweep {use: strike, range: 2.7, reach: 3.3, arc: 170, windup: 0.85, followThrough: 1.2,
                cooldown: 2.8, damage: 18, knockback: 1.8}
      - {use: charge, animation: crouch, running: ram, range: 12, needsSight: true, windup: 0.9,
         speed: 11, stunTime: 2, cooldown: 6, restAfterMiss: 4, wakeTime: 3, damage: 18,
         knockback: 2}
      - &lantern
        {use: lob, animation: call, range: 40, windup: 0.7, followThrough: 0.7, cooldown: 7,
         wakeTime: 6, seconds: 1.1, height: 3, radius: 1.4, damage: 12, damageType: fire,
         look: {image: &art images/creatures/charon.atlas, animation: ember, impact: flare,
                glow: "#ff8a3c90"}}
      - &row {use: chase, closeTo: 2}
    phases:
      - below: 0.67
        pause: 1.3
        animation: rage
        triggers: {publish: {showStatus: {text: Charon calls in the fare. Slip between the obols.}}}
        behaviours:
          - {use: summon, kind: drownedHand, animation: call, mark: mark, range: 40, windup: 1.1,
             cooldown: 7, count: 2, most: 2, spacing: 1.6}
          - {use: shoot, animation: fare, range: 12, count: 10, spread: 360, volleys: 4,
             interval: 0.6, spin: 12, pointer: 1.8, windup: 1, followThrough: 2, cooldown: 8,
             wakeTime: 3, damage: 8, speed: 4.2, flight: 14, radius: 0.18,
             look: &obol {image: *art, animation: obol, impact: obol_impact, glow: "#f2bf4750"}}
          - *sweep
          - {use: shoot, animation: fare, range: 12, count: 5, spread: 70, pointer: 3.5,
             windup: 0.8, followThrough: 1, cooldown: 4.5, damage: 7, speed: 6, flight: 14,
             radius: 0.18, look: *obol}
          - *lantern
          - {use: chase, closeTo: 4}
      - below: 0.34
        pause: 1.3
        animation: rage
        triggers:
          publish:
            - showStatus: {text: The river rises. Find the gaps in the waves.}
            - shakeCamera: {}
        behaviours:
          # Each wave is turned by half a gap, so the way through the last is shut in the next.
          - {use: shoot, animation: churn, range: 14, count: 6, spread: 170, volleys: 3,
             interval: 1.2, spin: 17, pointer: 3.5, windup: 1.1, followThrough: 2, cooldown: 7.5,
             damage: 8, knockback: 1, speed: 3.2, flight: 20, radius: 0.48,
             look: {image: *art, animation: wave, impact: splash, glow: "#5f9fe850"}}
          - {use: lob, animation: churn, range: 40, count: 4, scatter: 3.6, windup: 0.8,
             followThrough: 0.8, cooldown: 6, seconds: 1.2, height: 3.5, radius: 1.2, damage: 9,
             effect: slow, look: {image: *art, animation: water, impact: splash, glow: "#5f9fe880"}}
          - {use: burrow, animation: sink, image: *art, mound: wake, range: 40, digTime: 0.6,
             speed: 6, seconds: 2, windup: 1, followThrough: 1.8, cooldown: 10, wakeTime: 8,
             radius: 1.9, damage: 18, knockback: 2}
          - *sweep
          - *row

  # Its grip is weak, but it slows the hero for the obols.
  - id: drownedHand
    name: Drowned Hand
    image: images/creatures/drownedHand.atlas
    animationSounds:
      rise: sounds/creatures/drownedHand/rise.wav
      attack: sounds/creatures/drownedHand/grasp.wav
      death: sounds/creatures/drownedHand/death.wav
    health: 18
    speed: 1.8
    radius: 0.3
    riseTime: 0.8
    glow: "#5f9fe840"
    triggers:
      - id: goUnder
        on: entityDied
        when: $entity.kind == 'charon'
        publish: {setHealth: {target: $self, health: 0}}
    behaviours:
      - {use: strike, arc: 90, windup: 0.7, followThrough: 0.6, cooldown: 2.4, damage: 5,
         knockback: 0, effect: slow}
      - {use: chase}
