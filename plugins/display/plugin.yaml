id: display
version: 1.1.0
description: The window. It draws the world and the screen, and turns keys and buttons into actions.
library: display
role: host
essential: true
reloadable: false
patchable: [camera, reading, world, lighting, hitStop, floatingText] # the look, and not the window or keys
fromGame: {window.title: name, window.icon: icon}
settings:
  window:
    title: Katabasis
    icon: images/display/icon.png
    width: 1280 # until the player gives it another size
    height: 720
    framesPerSecond: 0 # the most that are drawn; 0 for the monitor's own rate
    restAfter: 4 # seconds of a pause with nothing new to show, after which drawing stops
  # Each action's keys, named by their places on a US keyboard. The first is the one that prompts name.
  # A key may serve several actions.
  keys:
    up: [W, Up]
    down: [S, Down]
    left: [A, Left]
    right: [D, Right]
    dash: [Space]
    attack: [J, MouseLeft]
    heavyAttack: [K, MouseRight]
    weapon1: ["1"]
    weapon2: ["2"]
    weapon3: ["3"]
    weapon4: ["4"]
    weapon5: ["5"]
    weapon6: ["6"]
    weapon7: ["7"]
    weapon8: ["8"]
    weapon9: ["9"]
    nextWeapon: [R, WheelDown]
    interact: [E]
    inventory: [I]
    cyclePotion: [Tab]
    usePotion: [Q]
    ability: [L]
    confirm: [Space, J, Enter]
    cancel: [Esc]
    pause: [Esc]
  keyLabels: # what prompts call these
    {MouseLeft: LMB, MouseRight: RMB, MouseMiddle: MMB, MouseBack: Mouse4, MouseForward: Mouse5,
     WheelUp: Wheel↑, WheelDown: Wheel↓}
  # The same for a gamepad, whose buttons are named by where they are on an Xbox pad. Attacks and the dash
  # are on the shoulders too, for a thumb that is aiming.
  buttons:
    up: [StickUp]
    down: [StickDown]
    left: [StickLeft]
    right: [StickRight]
    dash: [B, LT]
    attack: [X, RT]
    heavyAttack: ["Y", RB]
    nextWeapon: [DpadRight]
    interact: [A]
    inventory: [Back]
    cyclePotion: [DpadLeft]
    usePotion: [DpadUp]
    ability: [LB]
    confirm: [A]
    cancel: [B]
    pause: [Start]
  # These give up a key or button that the game or the player has given to another action.
  yielding: [weapon4, weapon5, weapon6, weapon7, weapon8, weapon9, nextWeapon]
  # What they get instead, as does an action that a plugin provides: the first that is free.
  spareKeys: [F, G, H, C, V, B, "N", M, X, Z, T, "Y", U, O, P, "0", Comma, Period, Slash, Semicolon]
  spareButtons: [LS, RS, DpadDown]
  keyRest: 0.4 # seconds for which a key or button that was busy as a screen opened must be left alone
  gamepad:
    deadZone: 0.22 # a stick within this share of its travel is at rest
    fullTilt: 0.9 # and beyond this, at full strength
    press: 0.5 # the strength at which it counts as a press, as in a menu
    trigger: 0.3 # how far one is pulled before it counts
    fullRumble: 0.2 # the shake of the camera, in units, at which the motors run at full strength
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
    families: # the same for these makers' pads
      playStation: {A: Cross, B: Circle, X: Square, "Y": Triangle, LB: L1, RB: R1, LT: L2, RT: R2,
                    Back: Share, Start: Options, LS: L3, RS: R3}
      nintendo: {A: B, B: A, X: "Y", "Y": X, LB: L, RB: R, LT: ZL, RT: ZR, Back: "-", Start: "+"}
  aim:
    mouseRest: 2 # seconds for which the mouse must lie still before an attack key takes the aim back
    lift: 0.25 # the mouse aims from this far above the hero's centre, where shots fly
  camera:
    # Units that the view may pass the edge of a room's floor: enough to show its walls.
    margin: {sides: 1.25, top: 3, bottom: 1.75}
    lean: 1.5 # units, toward the aim
    leanSeconds: 0.6 # about how long it takes to lean, or to take in a boss
    heroRoom: {sides: 4, top: 3, bottom: 3} # units that neither leaves between the hero and the edge
    shake: 1 # scales every shake; 0 for none
    cutDistance: 4 # the view cuts to what it follows if that jumps this far
  reading: # what keeps a fight readable
    image: images/display/marks.atlas
    enemyRim: "#ff8a7078" # round every enemy
    heroRim: "#9ff4ff" # round the hero, while it is in front of or behind something larger
    edge: "#0b0812" # round that in turn
    leastLight: 0.9 # fighters, and all that can be used, are never darker than this
    strongestFlash: 0.4 # of a thing as large as a boss; one of a tile's size flashes in full
    hudOpacity: 0.3 # of a part of the HUD that lies over any of them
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
  scaling:
    page: Display
    label: Picture
    order: 202
    standard: fill
    choices: [{id: fill, label: Fill the window, value: 0}, {id: whole, label: Whole pixels, value: 1}]
  brightness:
    page: Display
    label: Brightness
    order: 204
    standard: normal
    choices:
      - {id: dark, label: Darker, value: 0.8}
      - {id: normal, label: Normal, value: 1}
      - {id: bright, label: Brighter, value: 1.4}
      - {id: brighter, label: Much brighter, value: 1.9}
      - {id: brightest, label: Brightest, value: 2.5}
  cameraLean: {page: Display, label: Camera follows aim, order: 206, standard: "on", choices: *offOrOn}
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
  rumble:
    page: Game
    label: Gamepad rumble
    order: 30
    standard: "on"
    choices:
      - {id: "off", label: "Off", value: 0}
      - {id: gentle, label: Gentle, value: 0.5}
      - {id: "on", label: "On", value: 1}
  gameSpeed:
    page: Assists
    label: Game speed
    order: 50
    standard: "100"
    choices:
      - {id: "50", label: 50%, value: 0.5}
      - {id: "60", label: 60%, value: 0.6}
      - {id: "70", label: 70%, value: 0.7}
      - {id: "80", label: 80%, value: 0.8}
      - {id: "90", label: 90%, value: 0.9}
      - {id: "100", label: 100%, value: 1}
