triggers:
  - id: relic
    requiresClear: true
    publish: {spawnItem: {entity: $new, itemId: atalantasRibbon, x: 17, y: 5, pickup: abyssHoard/relic}}
