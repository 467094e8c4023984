# The gift calls a storm, which ends. So does a blow.
room:
  layout: |
    ##############
    #............#
    #............#
    #............#
    #............#
    #............#
    #............#
    #............#
    ##############
  entryPoints: [{id: start, x: 4, y: 4}]
steps:
  - publish:
      - aim: {angle: 0}
      - grantBoon: {boonId: cloudGatherer}
      - body: {entity: $far, x: 8, y: 4, layer: enemy}
      - fighter: {entity: $far, faction: monster, health: 200}
  - wait: 0.2
  - publish: {giveItem: {itemId: invisibility}}
  - wait: 0.1
  - press: ability
  - expect: {damageTaken: {entity: $far, amount: 7, via: cloudGatherer}}
  - expect: {damageTaken: {entity: $far, amount: 7, via: cloudGatherer}}
  - noState: {statusEffect: {tag: underStorm}}
    within: 7
  - publish: {moveEntity: {entity: $far, x: 5, y: 4}}
  - press: attack
  - expect: {applyEffect: {effect: underStorm}}
