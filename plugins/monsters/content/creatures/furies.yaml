# The Furies. A swoop that misses ends on the floor, and that is the time to strike. Their first
# swoops come one after another, and their cooldowns differ so that they seldom fall into step.
creatures:
  # She throws nothing, but follows the hero round any pillar.
  - id: alecto
    name: Alecto
    image: images/creatures/alecto.atlas
    animationSounds:
      windup: sounds/creatures/alecto/windup.wav
      whirl: sounds/creatures/alecto/windup.wav
      attack: sounds/creatures/alecto/attack.wav
      soar: sounds/creatures/alecto/cry.wav
      swoop: sounds/creatures/furies/swoop.wav
      stunned: sounds/creatures/furies/land.wav
      rage: sounds/creatures/alecto/rage.wav
      death: sounds/creatures/alecto/death.wav
    bossBar: true
    bossTitle: The Furies
    health: 600
    speed: 4.2
    radius: 0.48
    mass: 10
    staggerTime: 0
    deathTime: 1.6
    avoidsTraps: false
    immune: freeze
    modifiers: {stat: flying, add: 1}
    glow: "#c060ff70"
    warningColor: "#ff5a5a"
    triggers:
      - &reel
        id: reel
        on: hit
        publish: {applyEffect: {target: $other, effect: reeling, source: $self}}
      - id: greet
        when: $self.health > 0
        publish: {showStatus: {text: The Furies take wing. Strike them when they land.}}
    behaviours:
      - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
         speed: 14, windup: 0.9, stunTime: 2.4, followThrough: 1, cooldown: 9,
         restAfterMiss: 6.6, wakeTime: 2.5, damage: 13, knockback: 1.4}
      - {use: strike, range: 3.2, reach: 3.9, arc: 40, windup: 0.75, followThrough: 1.2,
         cooldown: 5.5, damage: 14}
      - &hound {use: chase, closeTo: 1.8}
    phases:
      - below: 0.66
        pause: 1
        animation: rage
        triggers: {publish: {showStatus: {text: Alecto whirls her scourge. Stand well back.}}}
        behaviours:
          - &whirl {use: strike, animation: whirl, range: 2.2, reach: 2.8, arc: 360, windup: 0.95,
                    followThrough: 1.4, cooldown: 6.5, damage: 15, knockback: 2}
          - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
             speed: 14, windup: 0.9, stunTime: 2.4, followThrough: 1, cooldown: 8,
             restAfterMiss: 5.6, wakeTime: 3, damage: 13, knockback: 1.4}
          - {use: strike, range: 3.6, reach: 4.4, arc: 40, windup: 0.75, followThrough: 1.1,
             cooldown: 6, damage: 14}
          - *hound
      - below: 0.33
        pause: 1
        animation: rage
        triggers: {publish: {showStatus: {text: Alecto swoops three times before she rests.}}}
        behaviours:
          - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
             speed: 15, windup: 0.8, stunTime: 0.2, followThrough: 0.2, cooldown: 8.5,
             restAfterMiss: 8.3, wakeTime: 0.1, damage: 13, knockback: 1.4}
          - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
             speed: 15, windup: 0.65, stunTime: 0.2, followThrough: 0.2, cooldown: 8.5,
             restAfterMiss: 8.3, wakeTime: 0.1, damage: 13, knockback: 1.4}
          - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
             speed: 15, windup: 0.65, stunTime: 3, followThrough: 1, cooldown: 8.5,
             restAfterMiss: 5.5, wakeTime: 0.1, damage: 13, knockback: 1.4}
          - *whirl
          - *hound

  # Her brands fly over pillars to any distance.
  - id: megaera
    name: Megaera
    image: images/creatures/megaera.atlas
    animationSounds:
      windup: sounds/creatures/megaera/windup.wav
      whirl: sounds/creatures/megaera/windup.wav
      attack: sounds/creatures/megaera/attack.wav
      soar: sounds/creatures/megaera/cry.wav
      swoop: sounds/creatures/furies/swoop.wav
      stunned: sounds/creatures/furies/land.wav
      rage: sounds/creatures/megaera/rage.wav
      death: sounds/creatures/megaera/death.wav
    bossBar: true
    bossTitle: The Furies
    health: 600
    speed: 3.8
    radius: 0.48
    mass: 10
    staggerTime: 0
    deathTime: 1.6
    avoidsTraps: false
    immune: freeze
    modifiers: {stat: flying, add: 1}
    glow: "#ff8a3c90"
    warningColor: "#ff9a3c"
    triggers: [*reel]
    behaviours:
      - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
         speed: 14, windup: 0.9, stunTime: 2.4, followThrough: 1, cooldown: 11,
         restAfterMiss: 8.6, wakeTime: 8, damage: 13, knockback: 1.4}
      - &brand
        {use: lob, range: 40, windup: 0.7, followThrough: 0.9, cooldown: 8, wakeTime: 5,
         seconds: 1.1, height: 3, radius: 1.3, damage: 11, damageType: fire,
         look: &blaze {image: images/creatures/megaera.atlas, animation: shot, impact: blaze,
                       glow: "#ff8a3c90"}}
      - &wheel {use: keepAway, distance: 3}
      - &close {use: chase, closeTo: 5}
    phases:
      - below: 0.66
        pause: 1
        animation: rage
        triggers: {publish: {showStatus: {text: Megaera fans the flames.}}}
        behaviours:
          - {use: shoot, animation: whirl, range: 11, count: 4, spread: 66, volleys: 2,
             interval: 0.6, pointer: 3, windup: 0.85, followThrough: 1.2, cooldown: 7.5, damage: 7,
             damageType: fire, speed: 6, radius: 0.2,
             look: {image: images/creatures/megaera.atlas, animation: shot, impact: shot_impact,
                    glow: "#ff8a3c60"}}
          - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
             speed: 14, windup: 0.9, stunTime: 2.4, followThrough: 1, cooldown: 9.5,
             restAfterMiss: 7.1, wakeTime: 5, damage: 13, knockback: 1.4}
          - *brand
          - *wheel
          - *close
      - below: 0.33
        pause: 1
        animation: rage
        triggers: {publish: {showStatus: {text: Megaera rains fire. Keep off the marks.}}}
        behaviours:
          - {use: lob, animation: whirl, range: 40, count: 6, scatter: 4.8, windup: 0.8,
             followThrough: 1.2, cooldown: 5.5, seconds: 1.3, height: 5, radius: 1.15, damage: 10,
             damageType: fire, look: *blaze}
          - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
             speed: 14, windup: 0.9, stunTime: 2.4, followThrough: 1, cooldown: 7,
             restAfterMiss: 4.6, wakeTime: 4, damage: 13, knockback: 1.4}
          - *wheel
          - *close

  # Her serpents turn too slowly to follow a late step aside. Her venom clears the pillars.
  - id: tisiphone
    name: Tisiphone
    image: images/creatures/tisiphone.atlas
    animationSounds:
      windup: sounds/creatures/tisiphone/windup.wav
      whirl: sounds/creatures/tisiphone/windup.wav
      attack: sounds/creatures/tisiphone/attack.wav
      soar: sounds/creatures/tisiphone/cry.wav
      swoop: sounds/creatures/furies/swoop.wav
      stunned: sounds/creatures/furies/land.wav
      rage: sounds/creatures/tisiphone/rage.wav
      death: sounds/creatures/tisiphone/death.wav
    bossBar: true
    bossTitle: The Furies
    health: 600
    speed: 4
    radius: 0.48
    mass: 10
    staggerTime: 0
    deathTime: 1.6
    avoidsTraps: false
    immune: freeze
    modifiers: {stat: flying, add: 1}
    glow: "#7fe06070"
    warningColor: "#9be86a"
    triggers: [*reel]
    behaviours:
      - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
         speed: 14, windup: 0.9, stunTime: 2.4, followThrough: 1, cooldown: 13,
         restAfterMiss: 10.6, wakeTime: 14, damage: 13, knockback: 1.4}
      - {use: shoot, range: 11, pointer: 4, windup: 0.8, followThrough: 1, cooldown: 8, wakeTime: 7,
         damage: 9, speed: 4.5, turnRate: 55, flight: 11, radius: 0.22,
         look: &serpent {image: images/creatures/tisiphone.atlas, animation: shot,
                         impact: shot_impact, glow: "#7fe06070"}}
      - &venom
        {use: lob, range: 40, windup: 0.7, followThrough: 0.8, cooldown: 14, wakeTime: 20,
         seconds: 1.2, height: 3, radius: 1.2, damage: 10,
         look: {image: images/creatures/tisiphone.atlas, animation: venom, impact: spatter,
                glow: "#7fe06070"}}
      - *wheel
      - *close
    phases:
      - below: 0.66
        pause: 1
        animation: rage
        triggers: {publish: {showStatus: {text: Tisiphone's serpents rebound from the walls.}}}
        behaviours:
          - {use: shoot, range: 11, count: 3, spread: 60, bounces: 1, pointer: 3, windup: 0.85,
             followThrough: 1.2, cooldown: 7, damage: 8, speed: 5, flight: 18, radius: 0.22,
             look: *serpent}
          - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
             speed: 14, windup: 0.9, stunTime: 2.4, followThrough: 1, cooldown: 10.5,
             restAfterMiss: 8.1, wakeTime: 5, damage: 13, knockback: 1.4}
          - *venom
          - *wheel
          - *close
      - below: 0.33
        pause: 1
        animation: rage
        triggers: {publish: {showStatus: {text: Tisiphone lets down her hair. It hunts.}}}
        behaviours:
          - {use: shoot, animation: whirl, range: 11, count: 7, spread: 360, pointer: 1.8,
             windup: 1, followThrough: 1.4, cooldown: 6, damage: 7, speed: 3.8, turnRate: 40,
             flight: 12, radius: 0.22, look: *serpent}
          - {use: charge, animation: soar, running: swoop, range: 20, needsSight: true,
             speed: 14, windup: 0.9, stunTime: 2.4, followThrough: 1, cooldown: 7.5,
             restAfterMiss: 5.1, wakeTime: 4, damage: 13, knockback: 1.4}
          - *venom
          - *wheel
          - *close
