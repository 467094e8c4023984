# At low health a heavy blow falls sooner, until the hero is healed.
plugins: [items, player, relics]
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
steps:
  - publish:
      - aim: {angle: 0}
      - giveItem: {itemId: nessusShirt}
  - wait: 0.2
  - press: heavyAttack
  - never: {playerAttacked: {}}
    for: 0.3
  - wait: 0.6
  - publish: {setHealth: {target: $player, health: 40}}
  - wait: 0.1
  - press: heavyAttack
  - expect: {playerAttacked: {}}
    within: 0.3
  - publish: {heal: {target: $player, amount: 1}}
  - noState: {statusEffect: {tag: smarting}}
    within: 0.2
