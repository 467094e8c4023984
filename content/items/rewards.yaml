# What the bosses and the side rooms leave. Rooms place them.
items:
  - id: houndsCollar
    name: Hound's Collar
    kind: treasure
    texture: images/items/relics.atlas
    color: "#ff8a6a"
    limit: 1
    summary: +25 maximum health
    description: One of three, and still warm. It goes twice around your waist.
    bonus: {maxHealth: 25}

  - id: covenSeal
    name: Coven's Seal
    kind: treasure
    texture: images/items/relics.atlas
    color: "#c583ee"
    limit: 1
    summary: +15% damage
    description: It once bade the dead get up. Turned over, it bids them lie down.
    bonus: {damage: 0.15}

  - id: sistersName
    name: Your Sister's Name
    kind: treasure
    texture: images/items/relics.atlas
    color: "#bafbe6"
    limit: 1
    summary: What you came for
    description: It weighs nothing. You carry it in both hands.

  - id: pomegranateSeed
    name: Pomegranate Seed
    kind: treasure
    texture: images/items/relics.atlas
    color: "#ff6270"
    summary: +10 maximum health for each
    description: Eat in the underworld, and a little of you stays. What is left is harder to kill.
    bonus: {maxHealth: 10}

loot:
  - id: cerberus
    kinds: cerberus
    checkpoint: true
    drops:
      - {itemId: gold, count: 50, upTo: 70}
      - {itemId: heart, count: 2}
