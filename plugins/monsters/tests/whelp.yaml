# A heavy blow breaks a Whelp's wind-up. Left alone, it bites with each head.
plugins: [monsters, player]
room:
  layout: |
    ##############
    #............#
    #............#
    #............#
    #............#
    #............#
    ##############
  entryPoints: [{id: start, x: 5, y: 2}]
steps:
  - {hold: right, for: 0.05}
  - publish: {spawnEntity: {entity: $whelp, kind: whelp, x: 8, y: 2}}
  - expect: {shape: {entity: $whelp, tag: warning}}
    within: 2
  - press: heavyAttack
  - expect: {sprite: {entity: $whelp, animation: stunned}}
  - never: {damageTaken: {entity: $player}}
  - expect: {damageTaken: {entity: $player, amount: 5}}
    within: 2
  - expect: {damageTaken: {entity: $player, amount: 6}}
