items:
  - id: tugRope
    name: Three-Ended Rope
    texture: images/kennels.atlas
    color: "#dcc697"
    limit: 1
    summary: The Houndkeeper would know it
    description: He played tug of war with it for hours, and always won, and always lost.

  - id: pupBlanket
    name: Chewed Blanket
    texture: images/kennels.atlas
    color: "#6db4f2"
    limit: 1
    summary: The Houndkeeper would know it
    description: Three of its corners are gone. He was saving the fourth.

loot:
  - id: kennelsTrial
    checkpoint: true
    drops:
      - {itemId: gold, count: 20, upTo: 30}
      - {itemId: tugRope}
  - id: kennelsPuzzle
    checkpoint: true
    drops:
      - {itemId: gold, count: 15, upTo: 25}
      - {itemId: pupBlanket}
      - {itemId: spear}
  - id: kennelsSecret
    checkpoint: true
    drops:
      - {itemId: gold, count: 20, upTo: 30}
