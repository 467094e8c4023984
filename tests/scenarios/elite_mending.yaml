# A mending creature heals, but not within two seconds of a blow.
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
  - publish:
      spawnEntity: {entity: $it, kind: nameless, x: 10, y: 4, with: {speed: 0, statuses: [mending]}}
  - expect: {floatText: {text: Mending}}
  - wait: 0.1
  - publish: {dealDamage: {target: $it, amount: 10}}
  - never: {heal: {target: $it}}
    for: 1.8
  - publish: {dealDamage: {target: $it, amount: 10}}
  - never: {heal: {target: $it}}
    for: 1.8
  - state: {updateHealth: {entity: $it, health: 30}}
    within: 5
