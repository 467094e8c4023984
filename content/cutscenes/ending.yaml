# Played where the last fight ended, so every place is measured from the player.
skippable: true
sprites:
  - {id: names, atlas: images/npcs/omens.atlas, animation: names, at: player, y: 0.3, visible: false, luminous: true, light: 7, lightColor: "#ffe0a0"}
  - {id: westNames, atlas: images/npcs/omens.atlas, animation: names, at: player, x: -6.5, y: -2.5, fps: 7, visible: false, luminous: true}
  - {id: eastNames, atlas: images/npcs/omens.atlas, animation: names, at: player, x: 6.5, y: -2, fps: 9, visible: false, luminous: true}
  - {id: name, atlas: images/npcs/omens.atlas, animation: name, at: player, x: -1, y: 4, lift: 0.8, visible: false, luminous: true, light: 2, lightColor: "#ffe0a0"}
  - {id: sister, atlas: images/npcs/spirit.atlas, animation: drift, at: player, x: 5, flip: true, visible: false, luminous: true, light: 3, lightColor: "#bafbe6"}
steps:
  - letterbox: true
    overlap: true
  - camera: {at: player, x: 0.7, y: 0.8, seconds: 1}
  - shake: {strength: 0.15, seconds: 1}
  - sound: sounds/hub/names.wav
  - animate: {actor: names, visible: true}
  - caption: It had swallowed them whole. They come up like sparks from a kicked fire.
  - animate: {actor: westNames, visible: true}
  - animate: {actor: eastNames, visible: true}
  - caption: Kings. Midwives. A boy who lived one day. A very good dog.
  - animate: {actor: player, animation: idle_side, flip: false}
  - animate: {actor: name, visible: true}
  - move: {actor: name, at: player, x: 0.7, y: -0.05, seconds: 3}
    overlap: true
  - caption: One does not rise. It circles you, humming.
  - sound: sounds/hub/wisp.wav
  - animate: {actor: sister, visible: true}
  - move: {actor: sister, at: player, x: 1.5, seconds: 2}
  - animate: {actor: sister, animation: idle}
  - caption: {text: '"Melitta," you say.', seconds: 2.5}
  - move: {actor: name, at: sister, y: -0.05, seconds: 0.7}
  - sound: sounds/hub/names.wav
  - fade: {to: out, color: "#fff0d0", seconds: 0.7}
  - animate: {actor: name, visible: false}
  - animate: {actor: sister, animation: named}
  - fade: {to: in, color: "#fff0d0", seconds: 1.2}
  - caption: '"Oh," says your sister. "It was me you were calling."'
  - caption: '"You look dreadful. Have you eaten? Who has been minding my bees?"'
  - caption: You tell her everything. It takes as long as the ferryman can pretend not to notice.
  - caption: '"Go home," she says. "Say it now and then. That is all it needs."'
  - animate: {actor: sister, visible: false, seconds: 2}
  - fade: {to: out, seconds: 2}
  - caption: It is a long way up. You do not look back. You do not need to.
  - caption: {text: Melitta. Melitta. Melitta., seconds: 3}
  - set: named.sister
  - publish: [checkpoint, endGame]
