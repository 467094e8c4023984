# A Lampad warns of her shot, and mends a wounded ally until she is killed.
room:
  layout: |
    ################
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    #..............#
    ################
  entryPoints: [{id: start, x: 5, y: 4}]
steps:
  - publish: {spawnEntity: {entity: $lampad, kind: torchNymph, x: 10, y: 4}}
  - expect: {shape: {entity: $lampad, tag: warning}}
    within: 2
  - never: {launchProjectile: {}}
    for: 0.45
  - expect: {launchProjectile: {}}
  - publish: {spawnEntity: {entity: $ally, kind: skeletonWarrior, x: 12, y: 6, with: {speed: 0}}}
  - publish: {dealDamage: {target: $ally, amount: 20}}
  - expect: {heal: {target: $ally}}
    within: 2
  - publish: {dealDamage: {target: $lampad, amount: 35}}
  - publish: {dealDamage: {target: $ally, amount: 20}}
  - never: {heal: {target: $ally}}
    for: 2
