# A searing creature's blow burns, and it does not burn itself.
plugins: [monsters, player]
room:
  layout: |
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    ####################
  entryPoints: [{id: start, x: 5, y: 4}]
steps:
  - publish: {spawnEntity: {entity: $it, kind: nameless, x: 6, y: 4, with: {statuses: [searing]}}}
  - expect: {floatText: {text: Searing}}
  - publish: {applyEffect: {target: $it, effect: burn}}
  - state: {statusEffect: {entity: $player, tag: burn}}
    within: 2
  - noState: {statusEffect: {entity: $it, tag: burn}}
