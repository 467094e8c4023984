# Only a heavy blow calls the bolt, which catches a neighbour.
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
      - grantBoon: {boonId: thunderstroke}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
      - body: {entity: $beside, x: 6.5, y: 4, layer: enemy}
      - fighter: {entity: $beside, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - never: {damageTaken: {via: thunderstroke}}
    for: 0.5
  - publish: {moveEntity: {entity: $near, x: 5.2, y: 4}}
  - press: heavyAttack
  - expect:
      - damageTaken: {entity: $near, amount: 10, via: thunderstroke}
      - damageTaken: {entity: $beside, amount: 10, via: thunderstroke}
