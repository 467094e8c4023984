# Their health is raised to meet the boons that a hero has by then.
bosses:
  - id: menoetes
    name: Menoetes the Herdsman
    title: The Cattle Yard
    tiers: [1]
    piece: cattleYard
    music: sounds/music/boss.ogg
    spawns: [{kind: menoetes, x: 13, y: 10}]
    enemies: {modifiers: [{stat: max_health, factor: 1.6}, {stat: damage_dealt, factor: 1.2}]}

  - id: cerberus
    name: Cerberus
    title: The Hound's Gate
    tiers: [1]
    piece: houndsGate
    spawns:
      - {kind: cerberus, x: 12, y: 8,
         with: {wallAnchor: {x: 9, y: 12.5}, entrance: true, toss: 2, rockfall: 1.5, fireballTurnRate: 120}}
    enemies: {modifiers: [{stat: max_health, factor: 3.6}, {stat: damage_dealt, factor: 0.9}]}

  - id: lamia
    name: Lamia
    title: The Nursery
    tiers: [2]
    piece: nursery
    music: sounds/music/boss.ogg
    spawns: [{kind: lamia, x: 12, y: 9}]
    enemies: {modifiers: [{stat: max_health, factor: 2.6}, {stat: damage_dealt, factor: 1.7}]}

  - id: coven
    name: The Coven
    title: The Rite
    tiers: [2]
    piece: rite
    music: sounds/music/boss.ogg
    spawns: [{kind: akko, x: 14, y: 10}, {kind: mormo, x: 23, y: 8}, {kind: gello, x: 5, y: 8}]
    enemies: {modifiers: [{stat: max_health, factor: 2.2}, {stat: damage_dealt, factor: 2.3}]}

  - id: campe
    name: Campe the Jailer
    title: The Last Cell
    tiers: [3]
    piece: lastCell
    music: sounds/music/boss.ogg
    spawns: [{kind: campe, x: 12, y: 9}]
    enemies: {modifiers: [{stat: max_health, factor: 3.4}, {stat: damage_dealt, factor: 1.7}]}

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
            - id: fan
              when: $self.health <= $self.maxHealth / 2
              publish: {changeBreathAttack: {entity: $self, count: 7}}
            - id: embers
              every: 2.5
              when: $self.health > 0
              publish:
                launchProjectile:
                  {source: $self, faction: $self.faction, x: $self.x, y: $self.y, height: 4,
                   direction: {x: $player.x - $self.x, y: $player.y - $self.y},
                   range: "distance($self, $player)", speed: "distance($self, $player) / 1.1",
                   blastRadius: 1.3, damage: 14, damageType: fire, via: attack,
                   look: {image: images/ember.atlas, animation: ember, impact: burst, glow: "#ff9a40c0"}}
            - id: cinders
              every: 9
              when: [$self.health > 0, $self.health <= $self.maxHealth * 0.75]
              publish: {spawnEntity: {entity: $new, kind: cinder, x: $self.x, y: $self.y, source: $self}}
    enemies: {modifiers: [{stat: max_health, factor: 3.6}, {stat: damage_dealt, factor: 1.6}]}

  - id: charon
    name: Charon
    title: The Crossing
    tiers: [2]
    piece: crossing
    music: sounds/music/boss.ogg
    spawns: [{kind: charon, x: 14, y: 9}]
    enemies: {modifiers: [{stat: max_health, factor: 2.4}, {stat: damage_dealt, factor: 1.4}]}

  - id: furies
    name: The Furies
    title: The Reckoning
    tiers: [3]
    piece: reckoning
    music: sounds/music/boss.ogg
    spawns: [{kind: alecto, x: 13, y: 9}, {kind: megaera, x: 17, y: 7}, {kind: tisiphone, x: 9, y: 7}]
    enemies: {modifiers: [{stat: max_health, factor: 3.6}, {stat: damage_dealt, factor: 1.5}]}
