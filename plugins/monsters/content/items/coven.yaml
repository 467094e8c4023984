loot:
  - id: coven
    kinds: [akko, mormo, gello]
    checkpoint: true
    drops:
      - {itemId: gold, count: 18, upTo: 22}
      - {itemId: heart}
