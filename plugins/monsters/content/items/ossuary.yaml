loot:
  - id: spartos
    kinds: spartos
    drops:
      - {itemId: gold, count: 4, upTo: 7}
      - {itemId: heart, chance: 0.2}
  - id: torchNymph
    kinds: torchNymph
    drops:
      - {itemId: gold, count: 3, upTo: 6}
      - {itemId: heart, chance: 0.35}
  - id: eurynomos
    kinds: eurynomos
    drops:
      - {itemId: gold, count: 3, upTo: 6}
      - {itemId: heart, chance: 0.15}
  - id: danaid
    kinds: danaid
    drops:
      - {itemId: gold, count: 4, upTo: 6}
      - {itemId: heart, chance: 0.2}
  - id: lamia
    kinds: lamia
    drops:
      - {itemId: gold, count: 35, upTo: 50}
      - {itemId: heart, count: 2}
      - {itemId: healthPotion}
