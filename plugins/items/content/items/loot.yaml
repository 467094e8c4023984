loot:
  - id: rat
    kinds: rat
    drops:
      - {itemId: gold, count: 1, upTo: 3}
      - {itemId: heart, chance: 0.08}
  - id: spider
    kinds: spider
    drops:
      - {itemId: gold, count: 2, upTo: 4}
      - {itemId: heart, chance: 0.12}
  - id: skeletonWarrior
    kinds: skeletonWarrior
    drops:
      - {itemId: gold, count: 3, upTo: 5}
      - {itemId: heart, chance: 0.15}
  - id: necromancer
    kinds: necromancer
    drops:
      - {itemId: gold, count: 8, upTo: 12}
      - {itemId: heart, chance: 0.4}
      - {itemId: [healthPotion, shieldPotion, freezeBomb], chance: 0.15}

  - id: urn
    drops:
      - {itemId: gold, chance: 0.7, count: 1, upTo: 4}
      - {itemId: heart, chance: 0.15}
  - id: chest
    checkpoint: true
    drops:
      - {itemId: gold, count: 25, upTo: 45}
      - {itemId: [healthPotion, healthPotion, shieldPotion, speedPotion, strengthPotion, freezeBomb]}
  - id: richChest
    checkpoint: true
    drops:
      - {itemId: gold, count: 65, upTo: 95}
      - {itemId: healthPotion}
      - {itemId: [shieldPotion, speedPotion, strengthPotion, freezeBomb]}
