# As a mod adds them. Each outweighs the next, so they come in this order while `rigged` is set.
deals:
  - {id: first, name: First, text: Seven obols., when: rigged, weight: 1000000000000, health: 30,
     publish: {giveItem: {itemId: gold, count: 7}}}
  - {id: second, name: Second, text: An epic boon., when: rigged, weight: 1000000, maxHealth: 40,
     publish: {offerBoons: {rarity: epic}}}
