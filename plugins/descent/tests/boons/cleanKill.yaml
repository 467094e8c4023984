# Only the badly wounded take more.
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
      - grantBoon: {boonId: cleanKill}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - never: {damageTaken: {via: cleanKill}}
    for: 0.5
  - publish: {setHealth: {target: $near, health: 60}}
  - press: attack
  - expect: {damageTaken: {entity: $near, amount: 7, via: cleanKill}}
