# A potion halves a near enemy's blows, and a heart does not.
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
      - giveItem: {itemId: circesCup}
      - giveItem: {itemId: speedPotion}
      - roomHold: {tag: fight}
      - body: {entity: $foe, x: 6, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - publish: {setHealth: {target: $player, health: 50}}
  - publish: {giveItem: {itemId: heart}}
  - never: {hitArea: {}}
    for: 0.2
  - press: usePotion
  - state: {statusEffect: {entity: $foe, tag: swinish}}
    within: 0.2
  - publish: {dealDamage: {target: $player, source: $foe, amount: 10, via: attack}}
  - expect: {damageTaken: {entity: $player, amount: 5}}
