id: my-plugin
version: 0.1.0
description: A bronze automaton that slams the floor.
script: main.lua
requires: {combat: ^1.0, physics: ^1.0, rooms: ^1.0}
provides:
  kinds: [myPlugin]

# Times are seconds and lengths are tiles. A game's manifest can change any of these.
settings:
  myPlugin:
    name: My Plugin
    image: images/my-plugin/automaton.atlas
    animationSounds:
      windup: sounds/my-plugin/windup.wav
      attack: sounds/my-plugin/slam.wav
    health: 40
    speed: 2
    radius: 0.45
    mass: 3
    glow: "#ffb93f70"
    slam:
      range: 1.4       # it winds up when the player is this near
      reach: 1.8       # the radius of the blow
      windup: 0.8
      recovery: 0.9    # it stands open for this long afterwards
      damage: 12
      knockback: 1.5
      sparks: "#ffb93f"
