# Played in the hub once the Guardian is awake and the hound and the coven have fallen. No NPC
# starts it, so it names his place, (21, 22), and the east shelf's.
skippable: true
sprites:
  - {id: runes, atlas: images/npcs/omens.atlas, animation: runes, x: 21, y: 22.05, visible: false, luminous: true, light: 4.5, lightColor: "#52d9c3"}
  - {id: spark, atlas: images/npcs/omens.atlas, animation: wisp, x: 20.27, y: 21.9, lift: 2.3, visible: false, luminous: true}
  - {id: seal, atlas: images/npcs/omens.atlas, animation: seal, x: 22, y: 24.3, lift: 1, visible: false, luminous: true, light: 3, lightColor: "#52d9c3"}
steps:
  - letterbox: true
    overlap: true
  - camera: {x: 21.5, y: 23.5, seconds: 1.2}
  - sound: sounds/hub/stone.wav
  - animate: {actor: runes, visible: true}
  - animate: {actor: seal, visible: true}
  - caption: THE HOUND SLEEPS. THE COVEN IS DUST. I GAVE MY WORD.
  - sound: sounds/hub/wisp.wav
  - animate: {actor: spark, visible: true}
  - wait: 0.6
  - move: {actor: spark, x: 22, y: 23, seconds: 0.5}
  - animate: {actor: spark, visible: false}
  - sound: sounds/hub/seal.wav
  - shake: {strength: 0.3, seconds: 1}
    overlap: true
  - animate: {actor: seal, animation: shatter, seconds: 0.9}
  - set: opened.abyss
  - wait: 0.6
  - caption: IT WILL ASK YOUR NAME. DO NOT BE POLITE.
  - camera: {at: player, seconds: 0.9}
