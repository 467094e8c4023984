triggers:
  - id: relic
    requiresClear: true
    publish: {spawnItem: {entity: $new, itemId: hydraGall, x: 13, y: 6, pickup: kennelsLarder/relic}}
