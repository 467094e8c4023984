id: display
version: 1.0.0
description: The window. It draws the world and the screen, and turns keys into actions.
library: display
role: host
essential: true
reloadable: false
settings:
  window:
    title: Katabasis
    width: 1280 # the 640 by 360 canvas is scaled by the largest whole number that fits
    height: 720
    framesPerSecond: 60
  # Each action's keys. The first is the one that prompts name. A key may serve several actions.
  keys:
    up: [W, Up]
    down: [S, Down]
    left: [A, Left]
    right: [D, Right]
    dash: [Space]
    attack: [J]
    heavyAttack: [K]
    weapon1: ["1"]
    weapon2: ["2"]
    weapon3: ["3"]
    interact: [E]
    inventory: [I]
    cyclePotion: [Tab]
    usePotion: [Q]
    ability: [L]
    confirm: [Space, J, Enter]
    cancel: [Esc]
    pause: [Esc]
  camera:
    margin: {x: 1, y: 1.5} # units that the view may pass a room's edge, to keep clear of the HUD
    shake: 1 # scales every shake; 0 for none
    cutDistance: 4 # the view cuts to what it follows if that jumps this far
  world:
    backdrop: "#07060c" # outside the room
    shadow: "#05030c66"
    teleportDistance: 1 # a longer move in one tick is drawn as a jump, not a glide
  lighting:
    brightest: 1.7 # how far strong light may take art past its own colours
    vignette: 0.4 # how much darker the corners of the view are
    haze: 0.14 # how much strong light glows in the air
  floatingText:
    seconds: 0.8
    rise: 0.9 # units
    outline: "#0b0812"
