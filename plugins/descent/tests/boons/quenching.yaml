# Steam scalds and chills the one behind the victim.
plugins: [descent]
room:
  layout: |
    #############
    #...........#
    #...........#
    #...........#
    #...........#
    #...........#
    #############
  entryPoints: [{id: start, x: 4, y: 3}]
steps:
  - publish:
      - aim: {angle: 0}
      - grantBoon: {boonId: quenching}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - body: {entity: $next, x: 6.5, y: 3, layer: enemy}
      - fighter: {entity: $next, faction: monster, health: 300}
  - wait: 0.2
  - press: attack
  - expect: {damageTaken: {entity: $next, amount: 24, via: quenching}}
  - state: {statusEffect: {entity: $next, tag: wintered}}
    within: 0.3
