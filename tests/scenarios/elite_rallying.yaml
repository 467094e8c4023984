# A rallying creature quickens the fellows near it, and no one else, until soon after it dies.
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
      - spawnEntity: {entity: $it, kind: nameless, x: 2, y: 4, with: {speed: 0, statuses: [rallying]}}
      - spawnEntity: {entity: $fellow, kind: nameless, x: 12, y: 4}
  - expect: {floatText: {text: Rallying}}
  - never: {applyEffect: {effect: rallied}}
    for: 1.5
  - state: {statusEffect: {entity: $fellow, tag: rallied}}
    within: 1
  - wait: 4
  - state: {statusEffect: {entity: $fellow, tag: rallied}}
  - noState: {statusEffect: {entity: $player, tag: rallied}}
  - noState: {statusEffect: {entity: $it, tag: rallied}}
  - publish: {dealDamage: {target: $it, amount: 99}}
  - wait: 3.2
  - noState: {statusEffect: {entity: $fellow, tag: rallied}}
