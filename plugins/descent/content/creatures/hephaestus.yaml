creatures:
  # Its boon gives it all its damage but a trace, without which nothing could be added.
  - id: brazenTripod
    name: Brazen Tripod
    image: images/descent/hephaestus_tripod.atlas
    animationSounds: {rise: sounds/descent/hephaestus/plate.wav,
                      attack: sounds/descent/hephaestus/rivet.wav}
    hostile: false
    follows: false
    health: 20
    speed: 0
    radius: 0.3
    riseTime: 0.3
    modifiers: {stat: flying, add: 1}
    triggers: {every: 8, publish: {setHealth: {target: $self, health: 0}}}
    behaviours:
      - use: shoot
        range: 8
        windup: 0.15
        followThrough: 0.15
        cooldown: 0.5
        damage: 0.001
        knockback: 0
        speed: 14
        pointer: 0
        look: {image: &art images/descent/hephaestus.atlas, animation: rivet, impact: sparks}
