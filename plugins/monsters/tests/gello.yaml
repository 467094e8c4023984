# Gello blinks in and warns of her blow. Once she is dead, her sickle guards her sisters.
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
      - spawnEntity: {entity: $gello, kind: gello, x: 17, y: 4, with: {speed: 0}}
      - spawnEntity: {entity: $mormo, kind: mormo, x: 17, y: 7, with: {behaviours: [{use: chase, closeTo: 40}]}}
  - expect: {moveEntity: {entity: $gello}}
    within: 6
  - expect: {shape: {entity: $gello, tag: warning, arc: 130}}
  - never: {damageTaken: {entity: $player}}
    for: 0.6
  - expect: {damageTaken: {entity: $player, source: $gello}}
  - publish: {dealDamage: {target: $gello, amount: 380}}
  - expect: {sprite: {entity: $gello, animation: crouch}}
    within: 10
  - publish: {dealDamage: {target: $gello, amount: 380}}
  - never: {launchProjectile: {source: $mormo}}
  - publish: {moveEntity: {entity: $player, x: 15.7, y: 7}}
  - never: {damageTaken: {entity: $player}}
    for: 0.9
  - expect: {damageTaken: {entity: $player, source: $mormo}}
