# The shard stops one blow, the coat softens the next, and the eye doubles some.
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
      - giveItem: {itemId: aegisShard}
      - giveItem: {itemId: scaleCoat}
      - giveItem: {itemId: serpentEye, count: 4}
      - spawnEntity: {entity: $rat, kind: plagueRat, x: 9, y: 2, with: {speed: 0}}
  - state: {statusEffect: {entity: $player, tag: shielded}}
    within: 0.2
  - publish:
      - dealDamage: {target: $player, source: $rat, amount: 10, via: attack}
      - dealDamage: {target: $player, source: $rat, amount: 10, via: attack}
  - expect:
      - damageBlocked: {entity: $player}
      - damageTaken: {entity: $player, lost: 7}
      - applyEffect: {target: $rat, effect: envenomed}
  - noState: {statusEffect: {entity: $player, tag: shielded}}
    within: 0.1
  - publish: {dealDamage: {target: $rat, source: $player, amount: 10}}
  - expect: {damageTaken: {entity: $rat, amount: 20, critical: true}}
  - expect: {heal: {target: $player, amount: 2}}
