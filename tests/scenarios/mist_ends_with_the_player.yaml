room: kennelsLair
steps:
  - wait: 0.1
  - publish: {moveEntity: {entity: $player, x: 13, y: 4}}
  - expect: cerberusMistEntered
    within: 20
  - publish: {setHealth: {target: $player, health: 0}}
  - wait: 0.05
  - noState: {modifier: {}}
  - noState: {sprite: {animation: mist}}
