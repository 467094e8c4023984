# A gift raises two shades, which fight and then fade.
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
      - grantBoon: {boonId: retinue}
      - body: {entity: $foe, x: 8, y: 3, layer: enemy}
      - fighter: {entity: $foe, faction: monster, health: 300}
      - giveItem: {itemId: invisibility}
  - wait: 0.2
  - press: ability
  - expect: {spawnEntity: {entity: $one, kind: queensShade}}
  - expect: {spawnEntity: {entity: $two, kind: queensShade}}
  - expect: {damageTaken: {entity: $foe, amount: 6}}
    within: 3
  - expect: [{entityDied: {entity: $one}}, {entityDied: {entity: $two}}]
    within: 11
