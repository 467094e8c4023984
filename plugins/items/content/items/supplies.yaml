items:
  - id: gold
    name: Obols
    kind: coin
    texture: images/items/icons.atlas
    color: "#f2bf47"
    description: The ferryman's fare, which the Merchant also accepts.

  - id: heart
    name: Heart
    kind: instant
    texture: images/items/icons.atlas
    color: "#ff6252"
    summary: Restores 8 health.
    use: {heal: 8, sound: sounds/items/heart.wav}

  - id: healthPotion
    name: Health Potion
    kind: potion
    texture: images/items/icons.atlas
    color: "#ff6252"
    limit: 5
    summary: Restores 25 health.
    description: Red wine, honey and something that the Merchant will not name.
    use:
      heal: 25
      sound: sounds/items/drink.wav
      look: {image: images/items/powers.atlas, burst: mend, burstTime: 0.6}

  - id: shieldPotion
    name: Shield Potion
    kind: potion
    texture: images/items/icons.atlas
    color: "#f2bf47"
    limit: 3
    summary: Turns three quarters of every blow for 8 seconds.
    description: Water of the Styx. Mind your heel.
    use:
      seconds: 8
      modifiers: {stat: damage_taken, factor: 0.25}
      sound: sounds/items/shield.wav
      look: {image: images/items/powers.atlas, aura: ward}

  - id: speedPotion
    name: Speed Potion
    kind: potion
    texture: images/items/icons.atlas
    color: "#7bdd65"
    limit: 3
    summary: You move 50% faster for 8 seconds.
    description: A feather from a certain sandal floats in it.
    use:
      seconds: 8
      modifiers: {stat: move_speed, factor: 1.5}
      sound: sounds/items/speed.wav
      look: {image: images/items/powers.atlas, aura: gale}

  - id: strengthPotion
    name: Strength Potion
    kind: potion
    texture: images/items/icons.atlas
    color: "#f7802f"
    limit: 3
    summary: You strike 50% harder for 8 seconds.
    description: It tastes of lion.
    use:
      seconds: 8
      modifiers: {stat: damage_dealt, factor: 1.5}
      sound: sounds/items/strength.wav
      look: {image: images/items/powers.atlas, aura: fury}

  - id: freezeBomb
    name: Freeze Bomb
    kind: potion
    texture: images/items/icons.atlas
    color: "#8fd8ff"
    limit: 3
    summary: Freezes every enemy around you for 3 seconds.
    description: Ice from the Cocytus, where even the weeping stops.
    use:
      blast: {radius: 4, damage: 4, effect: freeze}
      sound: sounds/items/freeze.wav
      look: {image: images/items/powers.atlas, burst: rime, burstTime: 0.6, shake: 0.08}
