id: levers
version: 1.1.0
description: Levers, floor plates and cracked walls, which set facts, and gates, which wait for them.
library: levers
requires: {combat: ^1.0, physics: ^1.0}
provides:
  kinds: [lever, floorPlate, crackedWall, gate]
  facts: [lever.*]

# Each animation of `image` plays once, over `moveTime` seconds, and holds its last frame.
settings:
  image: images/levers.atlas
  moveTime: 0.25
  workedBy: human # the faction whose blows and shots work a lever or break a wall
  range: 1.3 # of the interact key
  priority: 150 # for that key: below an item's, above an exit's
  prompt: "Press {key:interact} — Pull the lever"
  restTime: 0.4 # a lever that has just moved ignores the next blow for this long
  plateRadius: 0.55
  clockColor: "#ffc94a" # of the ring that shows how long a timed one has left
  passesThrough: [enemy] # physics layers that a lever does not stop

  lever:
    {whenOff: lever_off, whenOn: lever_on, sound: sounds/levers/lever.wav,
     glow: "#ffb06070", glowWhenOn: "#70e8d8a0"}
  floorPlate: {whenOff: plate_off, whenOn: plate_on, sound: sounds/levers/plate.wav, glowWhenOn: "#70e8d870"}
  crackedWall: {whenOff: crack, whenOn: crack_falls, sound: sounds/levers/crumble.wav}
  gateSound: sounds/levers/gate.wav
