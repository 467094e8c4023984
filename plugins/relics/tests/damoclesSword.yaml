# Blows are harder both ways, and the sword hangs only while it is worn.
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
      - giveItem: {itemId: damoclesSword}
      - body: {entity: $foe, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - state: {statusEffect: {tag: byAHair}}
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 15}}
  - publish: {dealDamage: {target: $player, source: $foe, amount: 10, via: attack}}
  - expect: [{damageTaken: {entity: $player, amount: 20}}, {playAnimation: {animation: sword_falls}}]
  - press: inventory
  - wait: 0.1
  - press: confirm
  - press: cancel
  - noState: {statusEffect: {tag: byAHair}}
    within: 0.3
