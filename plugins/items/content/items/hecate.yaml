items:
  - id: invisibility
    name: Moonless Veil
    kind: gift
    texture: images/items/icons.atlas
    color: "#b78cf0"
    summary: Enemies lose sight of you for 4 seconds.
    description: What is already in the air can still hit you.
    use:
      seconds: 4
      unseen: true
      cooldown: 20
      sound: sounds/items/veil.wav
      look: {image: images/items/powers.atlas, burst: vanish, aura: shroud, wash: "#2a1a48f0"}

  - id: areaSpell
    name: Witchfire
    kind: gift
    texture: images/items/icons.atlas
    color: "#52d9c3"
    summary: Deals 25 damage all around you, and burns.
    description: It throws enemies back and breaks their attacks.
    use:
      blast: {radius: 3.5, damage: 25, knockback: 1.5, effect: burn, interrupts: true,
              damageType: fire}
      cooldown: 18
      sound: sounds/items/witchfire.wav
      look: {image: images/items/powers.atlas, burst: witchfire, burstTime: 0.6, shake: 0.15}

  - id: lastStand
    name: Last Stand
    kind: gift
    texture: images/items/icons.atlas
    color: "#ffb93f"
    summary: At 35% health or less, 5 seconds beyond all harm.
    description: You also regain 15 health, and strike 50% harder.
    use:
      belowHealth: 0.35
      heal: 15
      seconds: 5
      invulnerable: true
      modifiers: {stat: damage_dealt, factor: 1.5}
      cooldown: 45
      sound: sounds/items/last_stand.wav
      look:
        {image: images/items/powers.atlas, burst: defy, aura: glory, wash: "#ffd86090", shake: 0.1}

shops:
  - id: hecate
    title: Hecate's Gifts
    greeting: Three roads, and you may walk one at a time.
    wares: [{id: invisibility}, {id: areaSpell}, {id: lastStand}]
