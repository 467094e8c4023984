# There is more health, and a blow takes less of it.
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
      - grantBoon: {boonId: oldSalt}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - state: {updateMaxHealth: {entity: $player, maxHealth: 108}}
  - publish: {dealDamage: {target: $player, source: $near, amount: 5, via: attack}}
  - expect: {damageTaken: {entity: $player, amount: 4.6, via: attack}}
