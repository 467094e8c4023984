skippable: true
sprites:
  - {id: runes, atlas: images/npcs/omens.atlas, animation: runes, at: npc, y: 0.05, visible: false, luminous: true, light: 4.5, lightColor: "#52d9c3"}
  - {id: seal, atlas: images/npcs/omens.atlas, animation: seal, x: 22, y: 24.3, lift: 1, visible: false, luminous: true}
steps:
  - letterbox: true
    overlap: true
  - camera: {at: npc, y: 1.2, seconds: 0.8}
  - sound: sounds/hub/stone.wav
  - shake: {strength: 0.06, seconds: 1.6}
    overlap: true
  - animate: {actor: runes, visible: true}
  - animate: {actor: npc, animation: wake, seconds: 2}
  - sound: sounds/hub/spear.wav
  - animate: {actor: npc, animation: awake}
  - shake: 0.25
  - caption: ONE OF THE DEAD HAS SPOKEN FOR YOU. SHE WAS VERY INSISTENT.
  - animate: {actor: seal, visible: true}
  - caption: I SEALED THE EAST SHELF. IT IS ALL THAT KEEPS THE HUNGER DOWN.
  - caption: WHEN THE HOUND AND THE COVEN HAVE FALLEN, I WILL LIFT MY SEAL.
  - caption: THE HOUND IS DOWN ALREADY. YOU ARE SMALL, BUT PROMPT.
    when: [defeated.cerberus, not defeated.coven]
  - caption: AH. THEY HAVE. I SLEPT LATE.
    when: [defeated.cerberus, defeated.coven]
  - camera: {at: player, seconds: 0.6}
