effects:
  - id: stung
    name: Stung
    seconds: 4
    damage: 1
    maxStacks: 3
    look: {image: images/allies/bees.atlas, animation: stung, lift: 0.7}
    icon: {image: images/allies/bees.atlas, animation: icon_stung}
    color: "#ccee70"
    sound: sounds/allies/bees/venom.wav
