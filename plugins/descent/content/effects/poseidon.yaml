effects:
  - id: drenched
    name: Drenched
    seconds: 3
    modifiers: {stat: move_speed, factor: 0.85}
    look: {image: images/descent/poseidon.atlas, animation: drips, lift: 0}
    color: "#5cc4f2"
    sound: sounds/descent/poseidon/drip.wav
