room: kennelsLair
settings: {cerberus: {speed: 0, mist: {range: 0}}}
steps:
  - wait: 0.1
  - publish: {moveEntity: {entity: $player, x: 13, y: 4}}
  - expect: {damageTaken: {entity: $player, amount: 10}}
    within: 20
  - never: {damageTaken: {entity: $player}}
    for: 1.5
