# A living hero re-enters a room as it is; a dead one is replaced, and keeps its wounds and weapon.
plugins: [player, rooms]
room:
  layout: |
    #######
    #.....#
    #######
  entryPoints: [{id: start, x: 1, y: 1}]
steps:
  - press: weapon2
  - publish: {dealDamage: {target: $player, amount: 30}}
  - hold: right
    for: 1.5
  - state: {position: {entity: $player, x: {above: 5.15}}}
  - publish: {restartRoom: {}}
  - state: {position: {entity: $player, x: 1, y: 1}}
    within: 1
  - state: {updateHealth: {entity: $player, health: 70}}
  - publish: {dealDamage: {target: $player, amount: 70}}
  - expect: {entityDied: {entity: $player}}
  - publish: {restartRoom: {}}
  - expect: {spawnEntity: {entity: $heir, kind: player}}
  - state: {updateHealth: {entity: $heir, health: 70}}
    within: 1
  - press: attack
  - expect: {playerAttacked: {entity: $heir, weapon: knife}}
