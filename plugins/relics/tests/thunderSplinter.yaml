# The fourth swing, however many each one hits, calls lightning that leaps twice.
plugins: [items, player, relics]
room:
  layout: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  entryPoints: [{id: start, x: 4, y: 4}]
steps:
  - publish:
      - aim: {angle: 0}
      - giveItem: {itemId: thunderSplinter}
      - body: {entity: $first, x: 4.8, y: 4, layer: enemy}
      - fighter: {entity: $first, faction: monster, health: 100}
      - body: {entity: $beside, x: 4.8, y: 4.75, layer: enemy}
      - fighter: {entity: $beside, faction: monster, health: 100}
      - body: {entity: $far, x: 10, y: 3, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 100}
  - wait: 0.2
  - press: attack
  - wait: 0.4
  - press: attack
  - wait: 0.4
  - publish:
      - moveEntity: {entity: $first, x: 5, y: 4}
      - moveEntity: {entity: $beside, x: 8, y: 4}
  - press: attack
  - never: {playAnimation: {animation: bolt}}
    for: 0.4
  - press: attack
  - expect: {damageTaken: {entity: $first, amount: 7}}
  - expect: {damageTaken: {entity: $beside, amount: 11}}
  - expect: {damageTaken: {entity: $far, amount: 11}}
  - noState: {statusEffect: {tag: gatheringStorm}}
