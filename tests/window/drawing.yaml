# The scene whose pixels drawing.sh checks. The point (0, 0) is at the middle of the canvas.
game: game.yaml
plugins: [display]
steps:
  - publish: {ambientLight: {color: "#000000"}}
  - publish: {screenImage: {tag: a, image: images/card.png, x: 10, y: 10}}
  - publish: {screenImage: {tag: b, image: images/cards.atlas, animation: turned, x: 20, y: 10}}
  - publish: {screenImage: {tag: c, image: images/cards.atlas, animation: panel, x: 30, y: 10, width: 20, height: 10}}
  - publish: {screenImage: {tag: d, image: images/older.atlas, animation: walk, x: 60, y: 10, fps: 0}}
  - publish: {screenImage: {tag: e, image: images/older.atlas, animation: walk, x: 70, y: 10, fps: 0, frame: 1}}
  - publish: {screenBox: {tag: under, x: 80, y: 10, width: 2, height: 2}}
  - publish: {screenImage: {tag: f, image: images/cards.atlas, animation: faint, x: 80, y: 10}}
  - publish: {sprite: {tag: a, image: images/cards.atlas, animation: turned, luminous: true, flip: true}}
  # Lit and luminous art hide each other by depth alone, whichever was retained first.
  - publish: {sprite: {tag: b, image: images/white.png, x: 2, depth: 1}}
  - publish: {sprite: {tag: c, image: images/white.png, x: 2, luminous: true, width: 1}}
  - publish: {sprite: {tag: d, image: images/white.png, x: 4, depth: 1, luminous: true}}
  - publish: {sprite: {tag: e, image: images/white.png, x: 4, width: 1}}
  - publish: {sprite: {tag: f, image: images/white.png, x: 6, depth: 1}}
  - publish: {sprite: {tag: g, image: images/white.png, x: 6, luminous: true, showsThrough: 0.2}}
  - publish: {screenBox: {x: 0, y: 0, width: 2, height: 2, color: "#ff00ff"}}
  - wait: 300
