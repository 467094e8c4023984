# At tier 2 an arrow passes through one enemy, and at tier 3 a long shot does more.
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
      - giveItem: {itemId: bowUpgrade}
      - body: {entity: $near, x: 5.5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 100}
      - body: {entity: $far, x: 8.5, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 100}
  - wait: 0.2
  - press: weapon3
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 9.6}}
  - never: {damageTaken: {entity: $far}}
  - publish: {giveItem: {itemId: bowUpgrade}}
  - wait: 0.2
  - wait: 6
  - press: attack
  - expect: {damageTaken: {entity: $far, amount: 11.2}}
  - never: {damageTaken: {via: item}}
  - publish: {giveItem: {itemId: bowUpgrade}}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 12.8}}
  - never: {damageTaken: {entity: $near, via: item}}
    for: 0.1
  - expect: {damageTaken: {entity: $far, amount: 2.5, interrupts: true}}
