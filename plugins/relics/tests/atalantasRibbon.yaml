# One blow after a dash is doubled, and a second dash so soon earns nothing.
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
      - giveItem: {itemId: atalantasRibbon}
      - body: {entity: $foe, x: 7, y: 4, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 100}
  - wait: 0.2
  - hold: right
  - press: dash
  - release: right
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 20, critical: true}}
  - wait: 0.3
  - press: attack
  - expect: {damageTaken: {entity: $foe, amount: 10}}
  - wait: 0.3
  - press: dash
  - expect: {playerDashed: {}}
  - never: {applyEffect: {effect: headStart}}
