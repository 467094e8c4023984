# The gift floods, and so does a wound, but not the next.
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
      - grantBoon: {boonId: springTide}
      - body: {entity: $near, x: 6, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - publish: {giveItem: {itemId: invisibility}}
  - wait: 0.1
  - press: ability
  - expect: {damageTaken: {entity: $near, amount: 45, via: springTide}}
  - wait: 1
  - publish: {moveEntity: {entity: $near, x: 6, y: 4}}
  - publish: {dealDamage: {target: $player, source: $near, amount: 5, via: attack}}
  - expect: {damageTaken: {entity: $near, amount: 45, via: springTide}}
  - wait: 1
  - publish: {moveEntity: {entity: $near, x: 6, y: 4}}
  - publish: {dealDamage: {target: $player, source: $near, amount: 5, via: attack}}
  - never: {damageTaken: {via: springTide}}
    for: 0.5
