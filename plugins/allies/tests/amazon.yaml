# One arrow of the Amazon's goes through a file of enemies. She backs off, and traps pass her by.
room:
  layout: |
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    ####################
  entryPoints: [{id: start, x: 4, y: 1}]
  fixtures: [{kind: pit, x: 1, y: 5}]
steps:
  - publish:
      - spawnEntity: {entity: $amazon, kind: amazon, x: 7, y: 3}
      - spawnEntity: {entity: $near, kind: rat, x: 9, y: 3, with: &still {speed: 0, health: 200}}
      - spawnEntity: {entity: $far, kind: rat, x: 11, y: 3, with: *still}
  - expect: {damageTaken: {entity: $near, source: $amazon, amount: 10}}
    within: 3
  - expect: {damageTaken: {entity: $far, source: $amazon}}
    within: 0.3
  - wait: 1.5
  - state: {position: {entity: $amazon, x: {below: 5.8}}}
  - wait: 8
  - state: {updateHealth: {entity: $near, health: 140}}
  - publish: {moveEntity: {entity: $amazon, x: 1, y: 5}}
  - never: {playAnimation: {animation: fall}}
  - publish: {dealDamage: {target: $amazon, amount: 10, via: trap}}
  - never: {damageTaken: {entity: $amazon}}
