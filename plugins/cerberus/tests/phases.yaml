# Each share of the heads' summed health begins one phase, once, however it is crossed.
plugins: [cerberus]
settings: {cerberus: {phasesAt: [0.8, 0.6, 0.55]}}
room:
  layout: |
    .........
    .........
    .........
    .........
    .........
steps:
  - publish: {spawnEntity: {entity: $hound, kind: cerberus, x: 4, y: 2}}
  - expect: {cerberusAssembled: {left: $left}}
  - publish: {dealDamage: {target: $left, amount: 99}}
  - never: phaseStarted
    for: 0.2
  - publish: {dealDamage: {target: $hound, amount: 1}}
  - expect: {phaseStarted: {entity: $hound, phase: 1}}
  - publish: {heal: {target: $left, amount: 50}}
  - publish: {dealDamage: {target: $left, amount: 50}}
  - never: phaseStarted
    for: 0.2
  - publish: {dealDamage: {target: $hound, amount: 130}}
  - expect: {phaseStarted: {phase: 2}}
  - expect: {phaseStarted: {phase: 3}}
