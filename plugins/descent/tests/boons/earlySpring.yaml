# The first grave wound is partly healed, and the second is not.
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
      - grantBoon: {boonId: earlySpring}
      - body: {entity: $foe, x: 5, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
  - wait: 0.2
  - publish: {dealDamage: {target: $player, source: $foe, amount: 50, via: attack}}
  - never: {heal: {}}
    for: 0.3
  - publish: {dealDamage: {target: $player, source: $foe, amount: 20, via: attack}}
  - expect: {heal: {amount: 20}}
  - publish: {dealDamage: {target: $player, source: $foe, amount: 20, via: attack}}
  - never: {heal: {}}
    for: 0.3
