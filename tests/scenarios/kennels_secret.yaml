# A blow opens the crack in the Hall of the Houndkeepers. Behind it are the sister's cakes.
plugins: [player, levers, npcs, narrative, items, breakables, facts]
room: kennels5
steps:
  - publish: {moveEntity: {entity: $player, x: 22, y: 15.5}}
  - expect: {showStatus: {text: {contains: Strike the wall}}}
    within: 5
  - {hold: up, for: 0.3}
  - press: interact
  - never: {enterRoom: {}}
  - press: attack
  - expect: {leverMoved: {name: kennelsCrack}}
  - wait: 0.5
  - press: interact
  - expect: {roomEntered: {roomId: kennelsHoard}}
    within: 2
  - wait: 0.5
  - {hold: up, for: 1}
  - press: interact
  - choose: Taste a crumb.
  - expect: {heal: {target: $player, amount: 50}}
  - readOn: true
  - state: [{fact: {tag: cakesTasted}}, {fact: {tag: completed.threeCakes}}]
    within: 1
  - publish: {moveEntity: {entity: $player, x: 12, y: 10}}
  - wait: 0.3
  - press: interact
  - expect: chestOpened
  - state: {itemHeld: {tag: gold, count: {above: 19}}}
    within: 3
