creatures:
  # Raised by the Bowl of Tiresias. It is too frail, and too brief, to hide behind.
  - id: thirstyShade
    name: Thirsty Shade
    image: images/relics/shade.atlas
    animationSounds:
      rise: sounds/relics/shade_rises.wav
      attack: sounds/relics/shade_strikes.wav
      death: sounds/relics/shade_fades.wav
    hostile: false
    follows: false
    health: 20
    speed: 4
    radius: 0.3
    riseTime: 0.5
    glow: "#52d9c360"
    modifiers: {stat: flying, add: 1}
    triggers: {every: 8, publish: {setHealth: {target: $self, health: 0}}}
    behaviours:
      - {use: strike, range: 1.2, windup: 0.25, followThrough: 0.2, cooldown: 0.5, damage: 7,
         knockback: 0.2}
      - {use: chase, closeTo: 1}
