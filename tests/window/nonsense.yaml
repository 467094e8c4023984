# Nothing here can be drawn as asked, and none of it may hang or stop the display.
game: game.yaml
plugins: [display]
steps:
  - publish: {sprite: {tag: a, image: images/absent.png}}
  - publish: {sprite: {tag: b, image: images/absent.png, animation: idle}}
  - publish: {sprite: {tag: c, image: images/odd.atlas, animation: stil}}
  - publish: {sprite: {tag: d, image: images/odd.atlas, animation: outside}}
  - publish: {sprite: {tag: e, image: images/huge.png}}
  - publish: {sprite: {tag: f, image: images/words.png}}
  - publish: {sprite: {tag: g, image: images/odd.png, width: 9e4, shadow: 9e4, fps: 1e30, frame: -7}}
  - publish: {sprite: {tag: h, image: images/odd.png, x: 1e30, angle: 1e30, seconds: 1e-30}}
  - publish: {shape: {tag: a, radius: 9e4, fill: "#ff000040", outline: "#ff0000", progress: 1e30}}
  - publish: {shape: {tag: b, form: LANE, length: 1e30, width: -1, pulse: 1e30}}
  - publish: {ambientLight: {color: "#000000"}}
  - publish: {light: {tag: a, radius: 9e4, flicker: 1e30}}
  - publish: {light: {tag: b, radius: -1, x: 1e30}}
  - publish: {tileMap: {image: images/odd.atlas, tiles: [{x: 2147483647, region: still, variant: -9}]}}
  - publish: {cameraFocus: {x: 1e30, seconds: -1}}
  - publish: {shakeCamera: {strength: 9e4, seconds: 1e-30}}
  - publish: {emitParticles: {count: 2147483647, speed: 9e4, seconds: 9e4}}
  - publish: {playAnimation: {image: images/odd.png, seconds: 0}}
  - publish: {floatText: {text: "\n\n日本語 é"}}
  - publish: {screenBox: {x: -2147483647, width: 2147483647, height: 2147483647}}
  - publish: {screenImage: {image: images/odd.atlas, animation: still, width: 1, height: 2147483647}}
  - publish: {screenText: {text: "日本語\n\t{}%s", x: 2147483647, y: -2147483647, align: RIGHT}}
  - never: {pluginStopped: {}}
    for: 1
