# A lamp goes out by itself in time, and at once when its room is clear.
settings: {player: {health: 10000}}
room:
  layout: |
    ..........
    ..........
  entryPoints: [{id: start, x: 0, y: 0}]
steps:
  - publish: {spawnEntity: {entity: $whelp, kind: whelp, x: 8, y: 1}}
  - publish: {spawnEntity: {entity: $lamp, kind: wardLamp, x: 9, y: 0}}
  - never: {entityDied: {entity: $lamp}}
    for: 29
  - expect: {entityDied: {entity: $lamp}}
    within: 2
  - publish: {spawnEntity: {entity: $next, kind: wardLamp, x: 7, y: 0}}
  - publish: {setHealth: {target: $whelp, health: 0}}
  - expect: {entityDied: {entity: $next}}
