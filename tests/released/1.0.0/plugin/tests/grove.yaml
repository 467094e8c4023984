# From the hub to the grove, through its fight and both rites, and back.
plugins: [lampad, player]
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 19, y: 21}}
  - wait: 0.2
  - press: interact
  - expect: {roomEntered: {roomId: lampadGrove}}
    within: 2
  - expect:
      - spawnEntity: {entity: $first, kind: lampad, x: 2}
      - spawnEntity: {entity: $second, kind: lampad, x: 10}
  - noState: {fact: {tag: lampad.quenched}}
  - publish: [{setHealth: {target: $first, health: 0}}, {setHealth: {target: $second, health: 0}}]
  - expect: {lampadRitePerformed: {riteId: kindling}}
  - state: {itemHeld: {tag: lampadOil, count: 2}}
    within: 1
  - never: {lampadRitePerformed: {riteId: vigil}}
  - publish: {moveEntity: {entity: $player, x: 6, y: 4}}
  - wait: 0.2
  - press: interact
  - expect: {lampadRitePerformed: {riteId: vigil}}
  - state:
      - fact: {tag: lampad.vigil}
      - modifier: {entity: $player, stat: DAMAGE_TAKEN, factor: 0.8}
      - updateMaxHealth: {entity: $player, maxHealth: 105}
    within: 1
  - publish: {moveEntity: {entity: $player, x: 6, y: 6}}
  - wait: 0.2
  - press: interact
  - expect: {roomEntered: {roomId: selection}}
    within: 2
