# The Coven. A sister who dies leaves her part to the others (effects/coven.yaml), so the first to
# be killed is the one whose ghost is borne longest.
creatures:
  # She backs away at half the hero's pace, and stands to get her breath after each tune.
  - id: akko
    name: Akko
    image: images/creatures/akko.atlas
    animationSounds:
      call: sounds/creatures/akko/call.wav
      windup: sounds/creatures/akko/breath.wav
      attack: sounds/creatures/akko/shrill.wav
      vanish: sounds/creatures/akko/vanish.wav
      rage: sounds/creatures/akko/rage.wav
      death: sounds/creatures/akko/death.wav
    bossBar: true
    bossTitle: The Coven
    health: 750
    speed: 2.1
    radius: 0.42
    mass: 10
    staggerTime: 0
    deathTime: 1.8
    immune: freeze
    glow: "#70e8d870"
    warningColor: "#5fe8e0"
    triggers:
      - &reel {id: reel, on: hit, publish: {applyEffect: {target: $other, effect: reeling, source: $self}}}
      - &mournMormo
        id: mournMormo
        on: entityDied
        when: $entity.kind == 'mormo'
        publish:
          - applyEffect: {target: $self, effect: mormosBeat}
          - showStatus: {text: Mormo's drum beats on without her.}
      - &mournGello
        id: mournGello
        on: entityDied
        when: $entity.kind == 'gello'
        publish:
          - applyEffect: {target: $self, effect: gellosEdge}
          - showStatus: {text: Gello's sickle guards her kin.}
    behaviours:
      - {use: summon, kind: nameless, animation: call, mark: mark, range: 40, windup: 1.4,
         cooldown: 11, count: 2, most: 2}
      - {use: shoot, range: 10, count: 3, spread: 50, pointer: 3, windup: 0.85, followThrough: 1.5,
         cooldown: 5.5, wakeTime: 6, damage: 8, speed: 5.5, radius: 0.2, look: &note
           {image: images/creatures/akko.atlas, animation: shot, impact: shot_impact, glow: "#5fe8e0a0"}}
      - &shy {use: keepAway, distance: 3.5}
      - &near {use: chase, closeTo: 6}
    phases:
      - below: 0.5
        pause: 1.2
        animation: rage
        triggers: {publish: {showStatus: {text: Akko finds the high note.}}}
        behaviours:
          - {use: blink, animation: vanish, range: 2, distance: 5, windup: 0.7, cooldown: 11, wakeTime: 3,
             image: images/creatures/akko.atlas, puff: shot_impact}
          - {use: summon, kind: nameless, animation: call, mark: mark, range: 40, windup: 1.4,
             cooldown: 10, count: 2, most: 3}
          - {use: shoot, range: 10, count: 9, spread: 360, volleys: 2, interval: 0.7, spin: 20,
             pointer: 1.6, windup: 0.95, followThrough: 1.6, cooldown: 5.5, damage: 8, speed: 4.5,
             flight: 9, radius: 0.2, look: *note}
          - *shy
          - *near

  # Her skulls fly over pillars to any distance, so the room has no safe corner.
  - id: mormo
    name: Mormo
    image: images/creatures/mormo.atlas
    animationSounds:
      windup: sounds/creatures/mormo/roll.wav
      heave: sounds/creatures/mormo/heave.wav
      attack: sounds/creatures/mormo/boom.wav
      rage: sounds/creatures/mormo/rage.wav
      death: sounds/creatures/mormo/death.wav
    bossBar: true
    bossTitle: The Coven
    health: 750
    speed: 1.2
    radius: 0.48 # so that she fits between a pillar and the wall
    mass: 24
    staggerTime: 0
    deathTime: 1.8
    immune: freeze
    glow: "#ff8a3c70"
    triggers:
      - *reel
      - &mournAkko
        id: mournAkko
        on: entityDied
        when: $entity.kind == 'akko'
        publish:
          - applyEffect: {target: $self, effect: akkosBreath}
          - showStatus: {text: Akko's last breath quickens her kin.}
      - *mournGello
    behaviours:
      - {use: strike, animation: heave, range: 1.9, reach: 2.4, arc: 360, windup: 0.95, followThrough: 1,
         cooldown: 6, damage: 15, knockback: 2.2}
      - {use: lob, range: 40, windup: 0.85, followThrough: 0.9, cooldown: 5, wakeTime: 3, seconds: 1.1,
         height: 3, radius: 1.3, damage: 12, look: &skull
           {image: images/creatures/mormo.atlas, animation: shot, impact: shot_impact, glow: "#ff8a3c90"}}
      - &plod {use: chase, closeTo: 5}
    phases:
      - below: 0.5
        pause: 1.2
        animation: rage
        triggers: {publish: {showStatus: {text: Mormo doubles the time.}}}
        behaviours:
          - {use: strike, animation: heave, range: 1.9, reach: 2.7, arc: 360, windup: 0.95,
             followThrough: 1, cooldown: 5, damage: 16, knockback: 2.2}
          - {use: lob, range: 40, count: 3, scatter: 3.6, windup: 0.85, followThrough: 0.9, cooldown: 4.5,
             seconds: 1.2, height: 3, radius: 1.3, damage: 12, look: *skull}
          - *plod

  # Her sickle sticks in the floor after each blow, and that is the time to hit her.
  - id: gello
    name: Gello
    image: images/creatures/gello.atlas
    animationSounds:
      windup: sounds/creatures/gello/rattle.wav
      attack: sounds/creatures/gello/reap.wav
      vanish: sounds/creatures/gello/titter.wav
      crouch: sounds/creatures/gello/scrape.wav
      rage: sounds/creatures/gello/rage.wav
      death: sounds/creatures/gello/death.wav
    bossBar: true
    bossTitle: The Coven
    health: 750
    speed: 2.2
    radius: 0.42
    mass: 10
    staggerTime: 0
    deathTime: 1.8
    immune: freeze
    glow: "#c060ff70"
    triggers: [*reel, *mournAkko, *mournMormo]
    behaviours:
      - {use: strike, range: 2.3, reach: 2.7, arc: 130, windup: 0.75, followThrough: 1.6, cooldown: 4.2,
         damage: 16, knockback: 1.2}
      - &pounce {use: blink, animation: vanish, range: 40, distance: 1.4, windup: 0.7, cooldown: 6.5,
                 wakeTime: 5, image: images/creatures/gello.atlas, sound: sounds/creatures/gello/appear.wav}
      - &circle {use: keepAway, distance: 2.6}
      - &stalk {use: chase, closeTo: 4}
    phases:
      - below: 0.5
        pause: 1.2
        animation: rage
        triggers: {publish: {showStatus: {text: Gello stops playing with her food.}}}
        behaviours:
          - {use: strike, range: 2.3, reach: 2.7, arc: 220, windup: 0.75, followThrough: 1.4, cooldown: 3.8,
             damage: 18, knockback: 1.2}
          - {use: charge, animation: crouch, running: lunge, range: 9, needsSight: true, speed: 11,
             windup: 0.85, cooldown: 8, stunTime: 1.5, restAfterMiss: 7, wakeTime: 4, damage: 12,
             knockback: 1.4}
          - *pounce
          - *circle
          - *stalk

  # They stand only for as long as Akko pipes.
  - id: nameless
    name: One of the Nameless
    image: images/creatures/nameless.atlas
    animationSounds:
      rise: sounds/creatures/nameless/rise.wav
      windup: sounds/creatures/nameless/moan.wav
      attack: sounds/creatures/nameless/claw.wav
      death: sounds/creatures/nameless/death.wav
    health: 20
    speed: 2
    radius: 0.32
    riseTime: 0.9
    deathTime: 0.8
    triggers:
      - id: lieDown
        on: entityDied
        when: $entity.kind == 'akko'
        publish: {setHealth: {target: $self, health: 0}}
    behaviours:
      - {use: strike, arc: 90, windup: 0.7, followThrough: 0.5, cooldown: 1.8, damage: 6, knockback: 0.4}
      - {use: chase}
