# The floor erupts after a gift, and only then.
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
      - grantBoon: {boonId: underEtna}
      - body: {entity: $foe, x: 8, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - giveItem: {itemId: invisibility}
  - wait: 0.2
  - never: {damageTaken: {via: underEtna}}
    for: 1
  - press: ability
  - expect: {damageTaken: {entity: $foe, amount: 14, via: underEtna}}
  - expect: {damageTaken: {entity: $foe, amount: 14, via: underEtna}}
  - noState: {statusEffect: {tag: etnaAwake}}
    within: 6
  - wait: 0.1
  - press: attack
  - expect: {playerAttacked: {}}
  - never: {damageTaken: {via: underEtna}}
    for: 1
