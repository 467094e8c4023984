items:
  - id: lampadTorch
    name: Lampad's Torch
    kind: treasure
    texture: images/lampad/lampad.atlas
    animation: torch
    summary: +5 maximum health.
    bonus: {maxHealth: 5}
  - id: lampadOil
    name: Lamp Oil
    kind: potion
    texture: images/lampad/lampad.atlas
    animation: oil
    summary: Sets enemies alight, and doubles your damage for 4 s.
    limit: 3
    use:
      blast: {radius: 3, damage: 1, effect: burn}
      seconds: 4
      modifiers: [{stat: damage_dealt, factor: 2}]
loot:
  - id: lampad
    kinds: [lampad]
    drops: [{itemId: gold, count: 3}]
