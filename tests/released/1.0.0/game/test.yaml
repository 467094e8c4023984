game: game.yaml
steps:
  - state: [{currentRoom: {roomId: landing}}, {updateMaxHealth: {entity: $player, maxHealth: 60}}]
    within: 1
  - publish: {moveEntity: {entity: $player, x: 8, y: 4}}
  - wait: 0.2
  - press: interact
  - never: {roomEntered: {roomId: farBank}}

  - publish: {moveEntity: {entity: $player, x: 5, y: 3}}
  - wait: 0.2
  - press: interact
  - wait: 4
  - press: confirm
  - expect: {npcInteractionFinished: {npcId: boatman, completed: false}}
  - state: {fact: {tag: met.boatman}}

  - publish: {moveEntity: {entity: $player, x: 2, y: 4}}
  - wait: 0.2
  - press: interact
  - expect: {spawnEntity: {entity: $rat, kind: rat}}
    within: 2
  - publish: {dealDamage: {target: $rat, amount: 8}}
  - expect: {roomCleared: {roomId: cellar}}
    within: 3
  - publish: {moveEntity: {entity: $player, x: 5, y: 1}}
  - wait: 1
  - press: interact
  - expect: {itemPickedUp: {itemId: fare}}
  - publish: {moveEntity: {entity: $player, x: 2, y: 3}}
  - wait: 0.2
  - press: interact
  - expect: {roomEntered: {roomId: landing, entry: cellar}}
    within: 2

  - publish: {moveEntity: {entity: $player, x: 5, y: 3}}
  - wait: 1
  - press: interact
  - wait: 3
  - press: confirm
  - wait: 3
  - press: confirm
  - expect: {npcInteractionFinished: {npcId: boatman, completed: true}}
  - state: [{itemHeld: {tag: oar}}, {updateMaxHealth: {entity: $player, maxHealth: 75}}]
    within: 1
  - noState: {fact: {tag: has.fare}}

  - publish: {moveEntity: {entity: $player, x: 8, y: 4}}
  - wait: 0.2
  - press: interact
  - expect: endGame
    within: 3
