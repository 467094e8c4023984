effects:
  - id: wintered
    name: Chilled
    seconds: 3
    modifiers: {stat: move_speed, factor: 0.75}
    look: {image: &art images/descent/persephone.atlas, animation: rime, lift: 0}
    sound: sounds/descent/persephone/frost.wav
  - id: seedsSown
    name: Seeds Sown
    permanent: true # until the fight is won
    look: {image: *art, animation: sprout, lift: 0}
    icon: {image: *art, animation: icon_sprout}
    sound: sounds/descent/persephone/plant.wav
