# Three stabs leave three drops, which a heavy blow bursts over a neighbour too.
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
      - giveItem: {itemId: hydraGall}
      - body: {entity: $foe, x: 4.9, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
      - body: {entity: $other, x: 6, y: 5, layer: enemy}
      - fighter: {entity: $other, faction: monster, health: 100}
  - wait: 0.2
  - press: weapon2
  - press: attack
  - wait: 0.25
  - press: attack
  - wait: 0.25
  - press: attack
  - wait: 0.25
  - state: {statusEffect: {entity: $foe, tag: galled, stacks: 3}}
  - press: heavyAttack
  - expect: [{damageTaken: {entity: $foe, amount: 9}}, {damageTaken: {entity: $other, amount: 9}}]
  - noState: {statusEffect: {tag: galled}}
