# Attacks throw flames after a gift, for a time.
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
      - giveItem: {itemId: hecatesTorch}
      - giveItem: {itemId: invisibility}
      - body: {entity: $foe, x: 8, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - press: attack
  - never: {launchProjectile: {}}
    for: 0.5
  - press: ability
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 4, damageType: fire}}
  - noState: {statusEffect: {tag: torchbearer}}
    within: 7
