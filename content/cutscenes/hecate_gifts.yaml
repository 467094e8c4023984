# Runs beside her dialogue, so it has no captions. It lingers only the first time.
skippable: true
sprites:
  - {id: circle, atlas: images/npcs/omens.atlas, animation: wheel, at: npc, y: 0.05, visible: false, luminous: true, light: 4, lightColor: "#a65bd1"}
  - {id: unseen, atlas: images/npcs/omens.atlas, animation: unseen, at: npc, y: 1, visible: false, luminous: true}
  - {id: blaze, atlas: images/npcs/omens.atlas, animation: blaze, at: npc, y: 1, visible: false, luminous: true}
  - {id: lastStand, atlas: images/npcs/omens.atlas, animation: lastStand, at: npc, y: 1, visible: false, luminous: true}
steps:
  - camera: {at: npc, y: 0.5, seconds: 0.6}
    overlap: true
  - sound: sounds/hub/torches.wav
  - animate: {actor: npc, animation: invoke}
  - animate: {actor: circle, visible: true, seconds: 0.3}
    overlap: true
  - animate: {actor: unseen, visible: true}
  - move: {actor: unseen, at: npc, x: -1.8, y: 2.3, seconds: 0.35}
  - wait: 0.5
    when: not completed.hecate
  - animate: {actor: blaze, visible: true}
  - move: {actor: blaze, at: npc, x: 0, y: 3.1, seconds: 0.35}
  - wait: 0.5
    when: not completed.hecate
  - animate: {actor: lastStand, visible: true}
  - move: {actor: lastStand, at: npc, x: 1.8, y: 2.3, seconds: 0.35}
  - wait: 0.5
    when: not completed.hecate
  - wait: 2
    when: not completed.hecate
  - wait: 0.6
