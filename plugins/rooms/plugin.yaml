id: rooms
version: 1.1.0
description: The current room, with its walls, spawns, exits and scenery, and whether it is cleared.
library: rooms
provides:
  options: [room] # a scenario that has a room switches it on
  facts: [visits.*, cleared.*]
essential: true
requires: {facts: ^1.0}
settings:
  start: selection     # the room in which a new game begins
  playerKind: player   # the kind that is spawned at an entry point
  theme: crypt         # for a room that names none
  fade:                # into a room, from this colour
    seconds: 0.35
    color: "#07060c"
  exits:
    range: 1.8         # from how far the interact key reaches one
    priority: 100      # of its offer: items and NPCs come first
    # In these, {title} is the title of the room beyond.
    prompt: "Press {key:interact} — Enter {title}"
    shutPrompt: "{title} — the way is shut"
    unknownTitle: Unknown Depths       # of a room that has yet to be generated
    # What a shut exit says if it has no lockedMessage.
    notClearMessage: The way stays shut while enemies remain.
    lockedMessage: The way is sealed.
    openSound: sounds/rooms/open.wav   # as one opens
    passSound: sounds/rooms/pass.wav   # as the player goes through
    shutSound: sounds/rooms/shut.wav   # as a shut one is tried
  waves:               # before each wave after the first
    seconds: 1.2       # its places are marked for this long
    mark: omen         # with this prop
    sound: sounds/rooms/wave.wav
  missingRoom:         # said when a generated room cannot be had
    stay: That way leads nowhere for now.
    return: The way ahead has fallen in. You find yourself where you began.
