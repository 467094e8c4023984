# Her wisp visits the three shelves in the order that they open, and then the Guardian.
skippable: true
sprites:
  - {id: wisp, atlas: images/npcs/omens.atlas, animation: wisp, at: npc, lift: 0.8, visible: false, luminous: true, light: 3.5, lightColor: "#52d9c3"}
  - {id: seal, atlas: images/npcs/omens.atlas, animation: seal, x: 22, y: 24.3, lift: 1, visible: false, luminous: true}
steps:
  - letterbox: true
  - animate: {actor: npc, animation: point}
  - sound: sounds/hub/wisp.wav
  - animate: {actor: wisp, visible: true}
  - camera: {at: wisp, seconds: 0.5}
  - move: {actor: wisp, x: 16, y: 23.8, seconds: 1.8}
  - caption: The middle shelf goes to the Kennels. Rats, spiders, and the poor dog.
    when: not defeated.cerberus
  - caption: The middle shelf goes to the Kennels. But you know that. You smell of dog.
    when: defeated.cerberus
  - sound: sounds/hub/wisp.wav
  - move: {actor: wisp, x: 10, y: 23.8, seconds: 1.3}
  - caption: The west one goes to the Ossuary. It will not open while he howls.
    when: not defeated.cerberus
  - caption: The west one goes to the Ossuary. It opened when the howling stopped.
    when: defeated.cerberus
  - sound: sounds/hub/wisp.wav
  - move: {actor: wisp, x: 23.4, y: 23.8, seconds: 2}
  - animate: {actor: seal, visible: true}
  - shake: 0.08
    overlap: true
  - caption: The east one is the Abyss. At night you can hear it chewing.
  - animate: {actor: seal, visible: false}
  - move: {actor: wisp, x: 22.4, y: 22.4, seconds: 0.8}
  - caption: He sealed it. He only wakes if one of the dead asks for you. There. I have asked.
  - camera: {at: player, seconds: 0.9}
