# A vengeful creature bursts a second after its death, on whoever has stayed.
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
  - publish: {spawnEntity: {entity: $it, kind: nameless, x: 6, y: 4, with: {statuses: [vengeful]}}}
  - expect: {floatText: {text: Vengeful}}
  - publish: {dealDamage: {target: $it, amount: 99}}
  - never: {damageTaken: {entity: $player}}
    for: 0.9
  - expect: {damageTaken: {entity: $player, amount: 18}}
  - publish: {moveEntity: {entity: $player, x: 5, y: 4}}
  - publish: {spawnEntity: {entity: $next, kind: nameless, x: 6, y: 4, with: {statuses: [vengeful]}}}
  - wait: 0.1
  - publish: {dealDamage: {target: $next, amount: 99}}
  - wait: 0.4
  - hold: left
    for: 0.5
  - never: {damageTaken: {entity: $player}}
