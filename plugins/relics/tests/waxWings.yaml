# The wings cross a pit, melt in fire, grow back, and go with the relic.
plugins: [items, player, relics, traps]
room:
  layout: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  entryPoints: [{id: start, x: 4, y: 4}]
  fixtures: [{kind: pit, x: 6, y: 1, with: {width: 3, height: 7}}]
steps:
  - publish:
      - aim: {angle: 0}
      - giveItem: {itemId: waxWings}
  - wait: 0.2
  - hold: right
    for: 1.2
  - state: [{position: {entity: $player, x: {above: 9}}}, {updateHealth: {entity: $player, health: 100}}]
  - publish: {dealDamage: {target: $player, amount: 1, damageType: fire}}
  - hold: left
  - expect: {damageTaken: {entity: $player, amount: 12}}
  - release: left
  - state: {statusEffect: {tag: waxWinged}}
    within: 6.5
  - publish: {takeItem: {itemId: waxWings}}
  - noState: {statusEffect: {tag: waxWinged}}
    within: 0.2
