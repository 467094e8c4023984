# Only a critical hit sets the hound on.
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
      - grantBoon: {boonId: actaeonsHounds}
      - body: {entity: $near, x: 5, y: 4, layer: enemy}
      - fighter: {entity: $near, faction: monster, health: 200}
  - wait: 0.2
  - press: attack
  - never: {launchProjectile: {via: actaeonsHounds}}
    for: 0.5
  - publish: {applyModifier: {target: $player, tag: luck, stat: critical_chance, add: 1, seconds: 0.3}}
  - press: attack
  - expect: {damageTaken: {entity: $near, via: actaeonsHounds}}
    within: 2
  - wait: 3
  - publish:
      - aim: {angle: 180}
      - moveEntity: {entity: $near, x: 3.2, y: 4}
      - applyModifier: {target: $player, tag: luck, stat: critical_chance, add: 1, seconds: 0.3}
  - press: attack
  - expect: {launchProjectile: {look: {animation: hound_1}}}
