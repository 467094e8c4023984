# What the chests in the Ossuary's side rooms hold.
loot:
  - id: ossuaryTrial
    checkpoint: true
    drops:
      - {itemId: gold, count: 20, upTo: 30}
  - id: ossuaryPuzzle
    checkpoint: true
    drops:
      - {itemId: gold, count: 15, upTo: 25}
      - {itemId: hammer}
  - id: ossuarySecret
    checkpoint: true
    drops:
      - {itemId: gold, count: 20, upTo: 30}
