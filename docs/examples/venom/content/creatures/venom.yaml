creatures:
  - {id: plagueRat, name: Plague Rat, base: rat, health: 30, tint: "#c8ff90", effect: envenomed}
  - id: python
    name: Python
    image: images/venom/python.atlas
    animationSounds: {windup: sounds/venom/hiss.wav, attack: sounds/venom/spit.wav}
    health: 400
    speed: 1.6
    radius: 0.75
    mass: 12
    staggerTime: 0
    deathTime: 1.2
    bossBar: true
    immune: freeze
    modifiers: {stat: damage_taken, damageType: venom, factor: 0.5}
    behaviours: # the highest first
      - &bite {use: strike, reach: 2.3, windup: 0.6, damage: 14, effect: envenomed}
      - {use: shoot, range: 9, count: 3, spread: 40, damage: 6, effect: envenomed, look: &spit
          {image: images/venom/python.atlas, animation: shot, impact: shot_impact, glow: "#9be05a90"}}
      - {use: chase, closeTo: 1.6}
    phases:
      - below: 0.5
        pause: 1
        tint: "#ffc8a8"
        modifiers: {stat: move_speed, factor: 1.4}
        triggers: {publish: {showStatus: {text: Python sheds its skin.}}}
        behaviours:
          - {use: summon, kind: plagueRat, range: 12, cooldown: 9, count: 2}
          - {use: burrow, cooldown: 6, radius: 1.8, damage: 16}
          - *bite
          - {use: lob, count: 3, damage: 8, effect: envenomed, look: *spit}
          - {use: chase, closeTo: 1.6}
  - id: laelaps
    name: Laelaps
    image: images/venom/hound.atlas
    animationSounds: {attack: sounds/venom/bark.wav}
    hostile: false
    health: 160
    speed: 4.2
    glow: "#8fd8ff50"
    behaviours: [{use: strike, range: 1.3, windup: 0.3, damage: 5, knockback: 0.2}, {use: chase, closeTo: 1.2}]
