# A critical hit calls a bolt.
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
      - grantBoon: {boonId: fathersDaughter}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - publish: {applyModifier: {target: $player, tag: luck, stat: critical_chance, add: 1, seconds: 0.3}}
  - press: attack
  - expect: {damageTaken: {entity: $near, via: fathersDaughter}}
