creatures:
  # He follows the player through trap runs, and could not be steered round what is in them.
  - id: argos
    name: Argos
    hostile: false
    image: images/creatures/argos.atlas
    animationSounds:
      windup: sounds/creatures/argos/woof.wav
      attack: sounds/creatures/argos/bite.wav
      death: sounds/creatures/argos/whine.wav
    health: 100
    speed: 4.2
    mass: 2
    deathTime: 1.6
    modifiers: {stat: damage_taken, via: trap, blocks: true}
    triggers:
      - on: death
        publish: {showStatus: {text: Argos has gone back to wait in the Pound.}}
    behaviours:
      - {use: strike, range: 1.3, reach: 1.7, arc: 70, windup: 0.3, followThrough: 0.3, cooldown: 1.2,
         damage: 8, knockback: 0.1, effect: hamstrung}
      - {use: chase, closeTo: 1}
