id: display
version: 1.1.0
description: The window. It draws the world and the screen, and turns keys and buttons into actions.
library: display
role: host
essential: true
reloadable: false
patchable: [camera, world, lighting, hitStop, floatingText] # the look, and not the window or keys
settings:
  window:
    title: Katabasis
    icon: images/display/icon.png
    width: 1280 # the 640 by 360 canvas is scaled by the largest whole number that fits
    height: 720
    framesPerSecond: 60
    restAfter: 4 # seconds of a pause with nothing new to show, after which drawing stops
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
    weapon4: ["4"]
    weapon5: ["5"]
    weapon6: ["6"]
    weapon7: ["7"]
    weapon8: ["8"]
    weapon9: ["9"]
    nextWeapon: [R]
    interact: [E]
    inventory: [I]
    cyclePotion: [Tab]
    usePotion: [Q]
    ability: [L]
    confirm: [Space, J, Enter]
    cancel: [Esc]
    pause: [Esc]
  # The same for a gamepad, whose buttons are named by where they are on an Xbox pad.
  buttons:
    up: [StickUp, DpadUp]
    down: [StickDown, DpadDown]
    left: [StickLeft, DpadLeft]
    right: [StickRight, DpadRight]
    dash: [B, RT]
    attack: [X]
    heavyAttack: ["Y"]
    weapon1: [RightStickLeft]
    weapon2: [RightStickUp]
    weapon3: [RightStickRight]
    nextWeapon: [RightStickDown]
    interact: [A]
    inventory: [Back]
    cyclePotion: [LB]
    usePotion: [LT]
    ability: [RB]
    confirm: [A]
    cancel: [B]
    pause: [Start]
  # These give up a key or button that the game or the player has given to another action.
  yielding: [weapon4, weapon5, weapon6, weapon7, weapon8, weapon9, nextWeapon]
  # What they get instead, as does an action that a plugin provides: the first that is free.
  spareKeys: [F, G, H, C, V, B, "N", M, X, Z, T, "Y", U, O, P, "0", Comma, Period, Slash, Semicolon]
  spareButtons: [LS, RS]
  keyRest: 0.4 # seconds for which a key or button that was busy as a screen opened must be left alone
  gamepad:
    deadZone: 0.22 # a stick within this share of its travel is at rest
    fullTilt: 0.9 # and beyond this, at full strength
    press: 0.5 # the strength at which it counts as a press, as in a menu
    labels: # what prompts call a button, where that is not its name
      StickUp: LS↑
      StickDown: LS↓
      StickLeft: LS←
      StickRight: LS→
      RightStickUp: RS↑
      RightStickDown: RS↓
      RightStickLeft: RS←
      RightStickRight: RS→
      DpadUp: D↑
      DpadDown: D↓
      DpadLeft: D←
      DpadRight: D→
    layouts: # `order` is how the Linux driver numbers the buttons; `vendor` is the maker's USB id
      xbox:
        order: [A, B, X, "Y", LB, RB, Back, Start, Guide, LS, RS, DpadLeft, DpadRight, DpadUp, DpadDown]
      playStation:
        vendor: 1356
        order: [A, B, "Y", X, LB, RB, LT, RT, Back, Start, Guide, LS, RS, DpadUp, DpadDown, DpadLeft, DpadRight]
        labels: {A: Cross, B: Circle, X: Square, "Y": Triangle, LB: L1, RB: R1, LT: L2, RT: R2,
                 Back: Share, Start: Options, LS: L3, RS: R3}
  camera:
    # Units that the view may pass a room's edge, to keep the hero clear of the HUD.
    margin: {sides: 1, top: 1.5, bottom: 2.5}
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
    shadows: 0.85 # the share of a light that a wall keeps from the floor behind it
  hitStop: # seconds for which the picture holds when the player lands or takes a blow; 0 for none
    quick: 0.04
    heavy: 0.09 # a blow that staggers, or any that the player takes
    catchUp: 0.08 # then the picture hurries after the game, which never stopped
    leastDamage: 5 # so that a burn does not stutter
  floatingText:
    seconds: 0.8
    rise: 0.9 # units
    outline: "#0b0812"

  fullscreen:
    page: Display
    label: Fullscreen
    order: 200
    standard: "off"
    choices: &offOrOn [{id: "off", label: "Off", value: 0}, {id: "on", label: "On", value: 1}]
  screenShake:
    page: Display
    label: Screen shake
    order: 210
    standard: "on"
    choices:
      - {id: "off", label: "Off", value: 0}
      - {id: gentle, label: Gentle, value: 0.4}
      - {id: "on", label: "On", value: 1}
  flashes: {page: Display, label: Flashes, order: 220, standard: "on", choices: *offOrOn}
