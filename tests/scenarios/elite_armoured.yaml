# An armoured creature names itself, is hardier, and takes half of a quick attack only.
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
  - publish: {spawnEntity: {entity: $it, kind: nameless, x: 10, y: 4, with: {statuses: [armoured]}}}
  - expect: {floatText: {text: Armoured}}
  - state: {updateHealth: {entity: $it, health: 30}}
    within: 0.2
  - publish: {dealDamage: {target: $it, amount: 10, via: attack}}
  - expect: {damageTaken: {entity: $it, amount: 5}}
  - publish: {dealDamage: {target: $it, amount: 10, via: heavyAttack}}
  - expect: {damageTaken: {entity: $it, amount: 10}}
