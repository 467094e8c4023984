# The wall beside the shut eye hides her kitchen, whose story is told once.
plugins: [levers, narrative, breakables, items, player, facts]
room: abyss5
steps:
  - publish: {moveEntity: {entity: $player, x: 25, y: 12}}
  - {hold: up, for: 0.3}
  - press: interact
  - never: {roomEntered: {roomId: abyssKitchen}}
  - press: attack
  - expect: {leverMoved: {name: abyssCrack}}
  - wait: 0.5
  - press: interact
  - expect: {roomEntered: {roomId: abyssKitchen}}
    within: 2
  - wait: 0.5
  - {hold: right, for: 1.8}
  - expect: {dialogueLine: {text: {contains: our door}}}
  - readOn: true
  - state: {fact: {tag: seen.kitchen}}
    within: 0.2
  - publish: {enterRoom: {roomId: abyssKitchen}}
  - wait: 0.2
  - publish: {moveEntity: {entity: $player, x: 18, y: 4}}
  - never: {startDialogue: {dialogueId: kitchen}}
  - press: interact
  - expect: chestOpened
