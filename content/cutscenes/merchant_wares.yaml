# Played before every visit to the shop, so it is brief.
skippable: true
sprites:
  - {id: rug, atlas: images/npcs/omens.atlas, animation: wares, at: npc, y: -1.2, visible: false}
steps:
  - camera: {at: npc, seconds: 0.4}
    overlap: true
  - sound: sounds/hub/wares.wav
  - animate: {actor: rug, visible: true}
  - animate: {actor: rug, animation: wares, seconds: 0.9}
    overlap: true
  - animate: {actor: npc, animation: toss, seconds: 1}
  - wait: 0.3
