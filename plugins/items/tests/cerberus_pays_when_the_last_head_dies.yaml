plugins: [items, player, rooms, cerberus]
room:
  layout: ["....................", "....................", "....................", "...................."]
  entryPoints: [{id: start, x: 1, y: 1}]
steps:
  - publish: {spawnEntity: {entity: $middle, kind: cerberus, x: 17, y: 1.5}}
  - expect: {cerberusAssembled: {left: $left, right: $right}}
  - wait: 4
  - publish: {setHealth: {target: $middle, health: 0}}
  - never: {sprite: {animation: gold}}
    for: 2
  - publish: {setHealth: {target: $left, health: 0}}
  - publish: {setHealth: {target: $right, health: 0}}
  - expect: {itemPickedUp: {itemId: gold}}
    within: 6
