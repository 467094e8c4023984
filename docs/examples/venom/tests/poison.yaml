# The pike leaves a poison that stacks, and its heavy thrust dazes.
game: ../game.yaml
room:
  layout: |
    ############
    #..........#
    #..........#
    #..........#
    ############
  entryPoints: [{id: start, x: 2, y: 2}]
steps:
  - publish:
      - grantWeapon: {weapon: pike}
      - equipWeapon: {weapon: pike}
      - aim: {angle: 0}
      - spawnEntity: {entity: $rat, kind: rat, x: 4, y: 2, with: {health: 200, speed: 0}}
  - press: attack
  - expect: {damageTaken: {entity: $rat, lost: 7, via: attack, weapon: pike}}
  - wait: 0.35
  - press: attack
  - state: {statusEffect: {entity: $rat, tag: envenomed, stacks: 2}}
    within: 0.3
  - expect: {damageTaken: {entity: $rat, lost: 2, via: effect, damageType: venom}}
  - press: heavyAttack
  - state: {statusEffect: {entity: $rat, tag: dazed, effect: freeze}}
    within: 1
  - noState: {statusEffect: {entity: $rat}}
    within: 4
