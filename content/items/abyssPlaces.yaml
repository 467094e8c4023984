# What the Abyss's side rooms hold. Tantalus asks for the two items, in dialogues/tantalus.yarn.
items:
  - id: windfallFig
    name: Windfall Fig
    texture: images/abyss.atlas
    color: "#c583ee"
    limit: 1
    summary: Somebody has had his eye on this
    description: It has been looked at for so long that one side is worn smooth.

  - id: honeycomb
    name: Honeycomb
    texture: images/abyss.atlas
    color: "#f2bf47"
    limit: 1
    summary: Enough for one hungry man
    description: They made it in the dark, out of nothing that you can think of. It tastes of thyme.

loot:
  - id: abyssTrial
    checkpoint: true
    drops:
      - {itemId: gold, count: 20, upTo: 30}
      - {itemId: windfallFig}
  - id: abyssPuzzle
    checkpoint: true
    drops:
      - {itemId: gold, count: 20, upTo: 30}
  - id: abyssSecret
    checkpoint: true
    drops:
      - {itemId: gold, count: 15, upTo: 25}
