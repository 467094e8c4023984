id: saves
version: 1.1.0
description: Save slots, autosave, and the way back to the last save.
library: saves
role: host
headless: true
reloadable: false
ifStopped: The game is no longer being saved. Your last save is safe; quit and start again to go on from it.
settings:
  slots: 3
  writeInterval: 1   # seconds; saves that come faster reach the disk together

  restorePoints:
    most: 24         # of those that content asks for, in each slot
    ofEachSort: 8    # of the two below
    pluginsChanged: Before the plugins changed
    wentBack: Before going back
    shared: From version 1.0   # when all games shared their slots
  sign:              # shows that the game was saved, and stays for as long as it cannot be
    image: images/saves.atlas
    x: 632           # of its right edge, on the canvas
    y: 310
    seconds: 1.6
    saved: {text: Saved, color: "#d9cfbb"}
    failed: {text: Not saved, color: "#ff8a70"}

  messages:
    fromBackup: Your last save was damaged, so the one before it was loaded.
    roomGone: Where you saved is no longer there. You wake where you began.
    diskFull: The game could not be saved, because the disk is full. Your earlier save is safe.
    unwritable: >-
      The game could not be saved, because its folder cannot be written to. Your earlier save is safe.
    damaged: This save is damaged, and so is its backup. Load leads to any restore points.
    tooNew: This save comes from a newer version of the game. It has been left as it is.
    newerPlugin: This save comes from a newer version of {plugins}. It has been left as it is.
    lacking: "This save was made with other plugins: {plugins}. What you had with them is kept."
    missingPlugin: "{plugin} is missing"
    olderPlugin: "{plugin} was {saved} and is now {running}"
    inUse: This save is open in another copy of the game. Close that one first.
    inPlay: This save is being played. Quit to the title first.
    empty: There is no save to load.
    noEmptySlot: Every slot is taken.
    noSuchSlot: There is no such slot.
    notErased: This save could not be erased, because its folder cannot be written to.
