# The bees cross a pit and a flame unhurt, and their venom builds to about 5 damage a second in all.
plugins: [allies, enemies, player, traps]
room:
  layout: |
    ############
    #..........#
    #..........#
    #..........#
    ############
  entryPoints: [{id: start, x: 2, y: 2}]
  fixtures:
    - {kind: pit, x: 4, y: 1, with: {width: 2, height: 3}}
    - {kind: flameJet, x: 7, y: 3, with: {direction: south}}
steps:
  - publish:
      - spawnEntity: {entity: $bees, kind: bees, x: 3, y: 2}
      - spawnEntity: {entity: $foe, kind: skeletonWarrior, x: 8, y: 2, with: {speed: 0, health: 200}}
  - publish: {applyEffect: {target: $foe, effect: freeze, seconds: 20}}
  - expect: {damageTaken: {entity: $foe, via: effect, amount: 3}}
    within: 6
  - wait: 7
  - state:
      - updateHealth: {entity: $foe, health: {below: 160}}
      - updateHealth: {entity: $foe, health: {above: 140}}
      - updateHealth: {entity: $bees, health: 120}
