# The weapons that are found. Their numbers are settings of `player`.
items:
  - id: spear
    name: Ash Spear
    kind: treasure
    texture: images/items/icons.atlas
    color: "#f2bf47"
    limit: 1
    summary: Press {key:weapon4} to strike all in a long line.
    description: Cut on Mount Pelion. Its heavy attack is a lunge. It has never cared for company.
    bonus:
      triggers: {publish: {grantWeapon: {weapon: spear}}}

  - id: hammer
    name: Cyclops's Hammer
    kind: treasure
    texture: images/items/icons.atlas
    color: "#f7802f"
    limit: 1
    summary: Press {key:weapon5} to throw enemies far.
    description: Its slam stuns all but the greatest. He used it for the fine work.
    bonus:
      triggers: {publish: {grantWeapon: {weapon: hammer}}}
