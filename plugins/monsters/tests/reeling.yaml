# Each of a great one's blows makes the next hurt more, until the hero has gone unhurt for a while.
room:
  layout: |
    ..........
    ..........
  entryPoints: [{id: start, x: 0, y: 0}]
steps:
  - publish: {spawnEntity: {entity: $lamia, kind: lamia, x: 8, y: 1, with: {behaviours: [{use: chase}]}}}
  - publish: {dealDamage: {target: $player, source: $lamia, amount: 8}}
  - expect: {damageTaken: {amount: 8}}
  - publish: {dealDamage: {target: $player, source: $lamia, amount: 8}}
  - expect: {damageTaken: {amount: 10}}
  - wait: 4.1
  - publish: {dealDamage: {target: $player, source: $lamia, amount: 8}}
  - expect: {damageTaken: {amount: 8}}
