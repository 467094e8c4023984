triggers:
  - id: relic
    requiresClear: true
    publish: {spawnItem: {entity: $new, itemId: hecatesTorch, x: 5, y: 11, pickup: ossuaryReliquary/relic}}
