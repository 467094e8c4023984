# Their health is raised to meet the boons that a hero has by then.
bosses:
  - id: menoetes
    name: Menoetes the Herdsman
    title: The Cattle Yard
    tiers: [1]
    piece: cattleYard
    music: sounds/music/boss.ogg
    spawns: [{kind: menoetes, x: 13, y: 10}]
    enemies: {modifiers: [{stat: max_health, factor: 1.5}, {stat: damage_dealt, factor: 1}]}

  - id: cerberus
    name: Cerberus
    title: The Hound's Gate
    tiers: [1]
    piece: houndsGate
    spawns:
      - {kind: cerberus, x: 12, y: 8,
         with: {wallAnchor: {x: 9, y: 12.5}, entrance: true, toss: 2, rockfall: 1.5, fireballTurnRate: 120}}
    enemies: {modifiers: [{stat: max_health, factor: 3}, {stat: damage_dealt, factor: 1}]}

  - id: lamia
    name: Lamia
    title: The Nursery
    tiers: [2]
    piece: nursery
    music: sounds/music/boss.ogg
    spawns: [{kind: lamia, x: 12, y: 9}]
    enemies: {modifiers: [{stat: max_health, factor: 1.8}, {stat: damage_dealt, factor: 1}]}

  - id: coven
    name: The Coven
    title: The Rite
    tiers: [2]
    piece: rite
    music: sounds/music/boss.ogg
    spawns: [{kind: akko, x: 14, y: 10}, {kind: mormo, x: 23, y: 8}, {kind: gello, x: 5, y: 8}]
    enemies: {modifiers: [{stat: max_health, factor: 1.2}, {stat: damage_dealt, factor: 1}]}

  - id: campe
    name: Campe the Jailer
    title: The Last Cell
    tiers: [3]
    piece: lastCell
    music: sounds/music/boss.ogg
    spawns: [{kind: campe, x: 12, y: 9}]
    enemies: {modifiers: [{stat: max_health, factor: 2.2}, {stat: damage_dealt, factor: 1}]}

  - id: demon
    name: The Demon
    title: The Throne
    tiers: [3]
    piece: throne
    spawns:
      - kind: demon
        x: 14
        y: 8
        with:
          triggers:
            when: $self.health <= $self.maxHealth / 2
            publish: {changeBreathAttack: {entity: $self, count: 7}}
    enemies: {modifiers: [{stat: max_health, factor: 2.4}, {stat: damage_dealt, factor: 1}]}

  - id: charon
    name: Charon
    title: The Crossing
    tiers: [2]
    piece: crossing
    music: sounds/music/boss.ogg
    spawns: [{kind: charon, x: 14, y: 9}]
    enemies: {modifiers: [{stat: max_health, factor: 1.8}, {stat: damage_dealt, factor: 1}]}

  - id: furies
    name: The Furies
    title: The Reckoning
    tiers: [3]
    piece: reckoning
    music: sounds/music/boss.ogg
    spawns: [{kind: alecto, x: 13, y: 9}, {kind: megaera, x: 17, y: 7}, {kind: tisiphone, x: 9, y: 7}]
    enemies: {modifiers: [{stat: max_health, factor: 2.2}, {stat: damage_dealt, factor: 1}]}
