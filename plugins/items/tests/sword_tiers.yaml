# At tier 2 a heavy blow reaches behind, and at tier 3 a kill sends a wave onward.
plugins: [items, player]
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
      - giveItem: {itemId: swordUpgrade}
      - body: {entity: $behind, x: 3, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 100}
      - body: {entity: $far, x: 8, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 100}
  - wait: 0.2
  - press: heavyAttack
  - never: {damageTaken: {entity: $behind}}
  - publish: {giveItem: {itemId: swordUpgrade}}
  - wait: 0.2
  - press: heavyAttack
  - expect: {damageTaken: {entity: $behind, amount: 5, interrupts: true}}
  - wait: 0.6
  - publish:
      - body: {entity: $first, x: 5.6, y: 4}
      - fighter: {entity: $first, faction: monster, health: 5}
  - press: attack
  - expect: {damageTaken: {entity: $first, amount: 14, killed: true}}
  - never: {damageTaken: {entity: $far}}
  - publish: {giveItem: {itemId: swordUpgrade}}
  - wait: 0.2
  - publish:
      - removeEntity: {entity: $first}
      - body: {entity: $second, x: 5.8, y: 4}
      - fighter: {entity: $second, faction: monster, health: 5}
  - press: attack
  - expect: {damageTaken: {entity: $second, amount: 16, killed: true}}
  - expect: {damageTaken: {entity: $far, amount: 14, via: item}}
