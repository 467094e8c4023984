# Mormo's skulls reach across the room, and her sisters throw them when she is dead.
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
      - spawnEntity: {entity: $mormo, kind: mormo, x: 18, y: 4}
      - spawnEntity: {entity: $akko, kind: akko, x: 17, y: 7, with: {behaviours: [{use: keepAway}]}}
  - expect: {damageTaken: {entity: $player, source: $mormo}}
    within: 6
  - publish: {moveEntity: {entity: $mormo, x: 6.5, y: 4}}
  - expect: {shape: {entity: $mormo, tag: warning, arc: 360}}
    within: 2
  - publish: {dealDamage: {target: $mormo, amount: 380, interrupts: true, effect: freeze}}
  - expect: {phaseStarted: {entity: $mormo}}
    within: 3
  - publish: {dealDamage: {target: $mormo, amount: 380}}
  - expect: {launchProjectile: {source: $akko}}
    within: 10
  - never: {damageTaken: {entity: $player}}
  - expect: {damageTaken: {entity: $player, source: $akko, amount: 12}}
