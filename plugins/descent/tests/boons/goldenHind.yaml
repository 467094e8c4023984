# Only a blow after a dash brings the four arrows.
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
      - grantBoon: {boonId: goldenHind}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - never: {launchProjectile: {via: goldenHind}}
    for: 0.5
  - press: dash
  - wait: 0.4
  - publish:
      - moveEntity: {entity: $player, x: 4, y: 4}
      - moveEntity: {entity: $near, x: 5, y: 4}
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 5, via: goldenHind}}
  - expect: {damageTaken: {entity: $near, amount: 5, via: goldenHind}}
  - expect: {damageTaken: {entity: $near, amount: 5, via: goldenHind}}
  - expect: {damageTaken: {entity: $near, amount: 5, via: goldenHind}}
  - noState: {statusEffect: {tag: hindFooted}}
