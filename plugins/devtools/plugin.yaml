id: devtools
version: 1.1.0
description: A console on F1, overlays, time per plugin, the event stream, pause and single-step.
library: devtools
provides: {options: [watch]} # --watch switches it on
role: host
headless: true
settings:
  keys:   # F1 to F12
    console: F1
    colliders: F2
    paths: F3
    sight: F4
    time: F5
    events: F6
    pause: F7
    step: F8
  # Events of every tick, which the stream shows only when its filter names them exactly.
  quiet: [input, think, move, resolve, settle, position, velocity, sprite, shape, light, chain,
          screenBox, screenImage, screenText, hudSlot, actionHeld, cameraFocus, emitParticles,
          keyTyped, pointerMoved, wayFound, targetSought]
  colors:
    paper: "#0b0912f0"
    edge: "#5b4f73"
    text: "#d9cfbb"
    faint: "#9a8fa6"
    accent: "#f2c464"
    error: "#ff8a70"
    body: "#7dffa0"
    hurtbox: "#ff7ad9"
    wall: "#6fb7ff"
    path: "#f2c464"
    sight: "#8ff3ff"
    blocked: "#ff8a70"
