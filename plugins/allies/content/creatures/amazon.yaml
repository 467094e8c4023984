creatures:
  # She hangs back, and her arrows go through a whole file of the dead.
  - id: amazon
    name: The Amazon
    image: images/allies/amazon.atlas
    animationSounds:
      windup: sounds/allies/amazon/draw.wav
      attack: sounds/allies/amazon/loose.wav
      death: sounds/allies/amazon/fade.wav
    hostile: false
    health: 90
    speed: 4.2
    radius: 0.3
    deathTime: 1.1
    glow: "#7de8d850"
    warningColor: "#52d9c3"
    # She cannot dash or time a trap, and following the player through one should not kill her.
    modifiers:
      - {stat: flying, add: 1}
      - {stat: damage_taken, via: trap, blocks: true}
    behaviours:
      - {use: shoot, range: 8, windup: 0.5, followThrough: 0.25, cooldown: 1.2, damage: 10,
         knockback: 0.2, speed: 16, flight: 11, pierces: 5, pointer: 0,
         look: {image: images/allies/amazon.atlas, animation: shot, impact: shot_impact,
                glow: "#7de8d890"}}
      - {use: keepAway, distance: 4}
      - {use: chase, closeTo: 6}
