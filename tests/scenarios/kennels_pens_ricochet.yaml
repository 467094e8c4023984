# Whoever is in the bone's pen when its gate shuts, as after a ricochet, gets out by the chest's plate.
room: kennelsPens
steps:
  - publish: {moveEntity: {entity: $player, x: 21.3, y: 5}}
  - {hold: up, for: 1.4}
  - expect: {leverMoved: {name: kennelsPens}}
  - {hold: down, for: 0.6}
  - {hold: left, for: 3.2}
  - state: {position: {entity: $player, x: {below: 8}}}
