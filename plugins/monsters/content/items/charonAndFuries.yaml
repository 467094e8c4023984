# What the bosses of the endless mode drop. The Furies' 42 to 60 gold comes a third from each.
loot:
  - id: charon
    kinds: charon
    drops:
      - {itemId: gold, count: 40, upTo: 60}
      - {itemId: heart}
  - id: furies
    kinds: [alecto, megaera, tisiphone]
    drops:
      - {itemId: gold, count: 14, upTo: 20}
  - id: furiesHeart
    kinds: alecto
    drops:
      - {itemId: heart}
