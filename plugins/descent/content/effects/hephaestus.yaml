effects:
  - id: forgeBranded
    name: Branded
    seconds: 3.02
    maxStacks: 30
    damage: 1
    damageType: fire
    look: {image: &art images/descent/hephaestus.atlas, animation: brand, lift: 0.5}
    sound: sounds/descent/hephaestus/brand.wav
  # It lasts for one dash.
  - id: spillingCoals
    name: Hot Coals
    seconds: 0.17
    look: {image: *art, animation: embers, lift: 0}
    icon: {image: *art, animation: icon_flame}
    sound: sounds/descent/hephaestus/coals.wav
  - id: etnaAwake
    name: Under Etna
    seconds: 6
    look: {image: *art, animation: embers, lift: 0}
    icon: {image: *art, animation: icon_etna}
    sound: sounds/descent/hephaestus/vent.wav
  - id: whiteHot
    name: White Heat
    permanent: true # until it is spent
    look: {image: *art, animation: embers, lift: 0, glow: "#fff0a050", glowRadius: 1.5}
    icon: {image: *art, animation: icon_hot}
    sound: sounds/descent/hephaestus/ready.wav
  - id: inTheCoals
    name: Heating
    seconds: 3
    look: {image: *art, animation: smoke, lift: 0}
    icon: {image: *art, animation: icon_cold}
    sound: sounds/descent/hephaestus/brand.wav
