# The sisters stand where ossuaryCoven spawns them.
skippable: true
sprites:
  - {id: pipes, atlas: images/covenMusic.atlas, animation: notes, x: 15, y: 11.9, visible: false,
     luminous: true, light: 4, lightColor: "#52d9c3"}
  - {id: drum, atlas: images/covenMusic.atlas, animation: beats, x: 19, y: 9.9, visible: false,
     luminous: true, light: 4, lightColor: "#ff8a3c"}
  - {id: sickle, atlas: images/covenMusic.atlas, animation: jingles, x: 11, y: 9.9, visible: false,
     luminous: true, light: 4, lightColor: "#c060ff"}
steps:
  # It is put off while nothing can play it, and by then they may be dead.
  - publish: {stopCutscene: {cutsceneId: coven_gathers}}
    when: defeated.coven
  - set: met.coven
  - letterbox: true
    overlap: true
  - camera: {x: 15, y: 11.5, seconds: 1}
  - sound: sounds/coven/pipes.wav
  - animate: {actor: pipes, visible: true}
  - caption: {text: 'Akko pipes. "We whistle, and the dead think that they are called."', seconds: 3.6}
  - animate: {actor: pipes, visible: false}
  - camera: {x: 18, y: 10.5, seconds: 0.5}
  - sound: sounds/coven/drum.wav
  - animate: {actor: drum, visible: true}
  - shake: {strength: 0.08, seconds: 0.8}
    overlap: true
  - caption: {text: 'Mormo drums. "We march them down to the Demon. It hates to hunt."', seconds: 3.6}
  - animate: {actor: drum, visible: false}
  - camera: {x: 12, y: 10.5, seconds: 0.6}
  - sound: sounds/coven/rattle.wav
  - animate: {actor: sickle, visible: true}
  - caption: {text: 'Gello reaps. "And I carve. Look, a name still on the bone."', seconds: 3.8}
  - animate: {actor: sickle, visible: false}
  - camera: {at: player, seconds: 0.7}
