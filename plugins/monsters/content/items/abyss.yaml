# What the creatures of the Abyss drop. An Amphisbaena pays partly through its halves.
loot:
  - id: cinder
    kinds: cinder
    drops:
      - {itemId: gold, count: 1, upTo: 3}
      - {itemId: heart, chance: 0.08}
  - id: ker
    kinds: ker
    drops:
      - {itemId: gold, count: 5, upTo: 8}
      - {itemId: heart, chance: 0.25}
  - id: empusa
    kinds: empusa
    drops:
      - {itemId: gold, count: 7, upTo: 11}
      - {itemId: heart, chance: 0.35}
      - {itemId: [healthPotion, shieldPotion, speedPotion], chance: 0.1}
  - id: amphisbaena
    kinds: amphisbaena
    drops:
      - {itemId: gold, count: 3, upTo: 5}
      - {itemId: heart, chance: 0.15}
  - id: amphisbaenaHalf
    kinds: amphisbaenaHalf
    drops:
      - {itemId: gold, count: 1, upTo: 2}
      - {itemId: heart, chance: 0.05}
  - id: campe
    kinds: campe
    drops:
      - {itemId: gold, count: 45, upTo: 65}
      - {itemId: heart, count: 2}
      - {itemId: healthPotion}
      - {itemId: [shieldPotion, strengthPotion]}
