# `health: 400` gives heads of 200, 400 and 200, and phase 2 at 400.
game: games/tougher.yaml
room: kennelsLair
steps:
  - expect: {cerberusAssembled: {left: $left, middle: $middle, right: $right}}
  - state: {updateHealth: {entity: $left, health: 200}}
  - state: {updateHealth: {entity: $middle, health: 400}}
  - state: {updateHealth: {entity: $right, health: 200}}
  - publish: {dealDamage: {target: $middle, amount: 399}}
  - {never: {enragePhaseStarted: {}}, for: 0.5}
  - publish: {dealDamage: {target: $left, amount: 1}}
  - expect: {enragePhaseStarted: {entity: $right}}
