# A door waits for an item, and opens once the player has picked it up.
plugins: [items, player, rooms]
room:
  title: Antechamber
  layout: |
    #########
    #.......#
    #.......#
    #.......#
    #########
  entryPoints: [{id: start, x: 2, y: 3}]
  itemSpawns: [{itemId: boneKey, x: 6, y: 3}]
  exits: [{x: 2, y: 4, to: selection, when: [has.boneKey], lockedMessage: It is locked.}]
steps:
  - wait: 0.1
  - press: interact
  - expect: {showStatus: {text: It is locked.}}
  - hold: right
    for: 0.8
  - press: interact
  - expect: {itemPickedUp: {itemId: boneKey}}
  - hold: left
    for: 0.8
  - press: interact
  - expect: {roomEntered: {roomId: selection}}
