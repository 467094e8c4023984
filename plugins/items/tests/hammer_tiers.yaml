# At tier 2 whoever is thrown hurts others, and at tier 3 the slam has an aftershock.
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
      - giveItem: {itemId: hammer}
      - giveItem: {itemId: hammerUpgrade}
      - body: {entity: $foe, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
      - body: {entity: $other, x: 7.8, y: 4.9, layer: enemy}
      - fighter: {entity: $other, faction: monster, health: 100}
      - body: {entity: $behind, x: 1.4, y: 4, layer: enemy}
      - fighter: {entity: $behind, faction: monster, health: 100}
  - wait: 0.2
  - press: weapon5
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 22.8}}
  - never: {damageTaken: {entity: $other}}
  - publish: {giveItem: {itemId: hammerUpgrade}}
  - wait: 0.2
  - publish: {moveEntity: {entity: $foe, x: 5.2, y: 4}}
  - press: attack
  - expect: {damageTaken: {entity: $other, amount: 12, via: item}}
  - wait: 0.5
  - press: heavyAttack
  - never: {damageTaken: {entity: $behind}}
    for: 1.5
  - publish: {giveItem: {itemId: hammerUpgrade}}
  - wait: 0.2
  - press: heavyAttack
  - expect: {damageTaken: {entity: $behind, amount: 9, via: item}}
    within: 1.5
