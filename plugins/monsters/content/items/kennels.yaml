loot:
  - id: styxFrog
    kinds: styxFrog
    drops:
      - {itemId: gold, count: 2, upTo: 4}
      - {itemId: heart, chance: 0.15}
  - id: whelp
    kinds: whelp
    drops:
      - {itemId: gold, count: 1, upTo: 3}
      - {itemId: heart, chance: 0.12}
  - id: blackOx
    kinds: blackOx
    drops:
      - {itemId: gold, count: 5, upTo: 8}
      - {itemId: heart, chance: 0.4}
  - id: strix
    kinds: strix
    drops:
      - {itemId: gold, count: 3, upTo: 5}
      - {itemId: heart, chance: 0.2}
  - id: menoetes
    kinds: menoetes
    checkpoint: true
    drops:
      - {itemId: gold, count: 25, upTo: 35}
      - {itemId: heart, count: 2}
      - {itemId: healthPotion}
