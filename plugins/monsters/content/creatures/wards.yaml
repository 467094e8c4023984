creatures:
  # A boss's arena raises these. It rises out of the floor only when it is spawned with a `source`.
  - id: wardLamp
    name: Ward Lamp
    image: images/creatures/wardLamp.atlas
    animationSounds:
      rise: sounds/creatures/wardLamp/rise.wav
      death: sounds/creatures/wardLamp/death.wav
    health: 40
    speed: 0
    radius: 0.4
    needsTarget: false
    holdsRoom: false
    staggerTime: 0
    riseTime: 1
    deathTime: 1.2
    glow: "#70e8d8b0"
    behaviours:
      - {use: ward, range: 40}
    triggers:
      - {id: burnsOut, every: 30, publish: &out {setHealth: {target: $self, health: 0}}}
      - {id: needless, on: roomCleared, publish: *out}
