creatures:
  # Its boon gives it all its damage but a trace, without which nothing could be added.
  - id: queensShade
    name: Queen's Shade
    image: images/descent/persephone_shade.atlas
    animationSounds: {rise: sounds/descent/persephone/haunt.wav,
                      attack: sounds/descent/persephone/reap.wav}
    hostile: false
    follows: false
    health: 20
    speed: 4.5
    radius: 0.25
    riseTime: 0.4
    glow: "#a65bd150"
    warningColor: "#00000000" # the floor is for the marks of enemies
    modifiers: {stat: flying, add: 1}
    triggers: {every: 10, publish: {setHealth: {target: $self, health: 0}}}
    behaviours:
      - {use: strike, range: 1.2, windup: 0.25, followThrough: 0.2, cooldown: 0.5, damage: 0.001,
         knockback: 0}
      - {use: chase, closeTo: 1}
  - {id: guidedShade, base: queensShade, name: Guided Shade}
