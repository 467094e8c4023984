# The side quest: its objectives follow the key and the lyre, and the Singer pays once.
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 25, y: 18}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: singer}}
  - press: cancel
  - expect: {npcInteractionFinished: {npcId: singer, completed: false}}
  - state: {objective: {tag: boneKey}}
    within: 0.2

  - publish: {enterRoom: {roomId: ossuary2}}
  - state: {exitMark: {tag: vault, open: false}}
    within: 0.2
  - publish: {giveItem: {itemId: boneKey}}
  - state: {objective: {tag: lyre}}
    within: 0.2

  - publish: {enterRoom: {roomId: ossuaryReliquary}}
  - wait: 0.2
  - publish: {moveEntity: {entity: $player, x: 8, y: 10}}
  - wait: 0.2
  - press: interact
  - expect: {itemPickedUp: {itemId: lyre}}

  - publish: {enterRoom: {roomId: selection}}
  - wait: 0.2
  - publish: {moveEntity: {entity: $player, x: 25, y: 18}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: singer}}
  - press: cancel
  - state: {updateMaxHealth: {entity: $player, maxHealth: 120}}
    within: 0.5
  - noState: [{fact: {tag: has.lyre}}, {objective: {tag: singer}}, {objective: {tag: lyre}}]
  - press: interact
  - expect: {showStatus: {text: {contains: eyes to the front}}}
