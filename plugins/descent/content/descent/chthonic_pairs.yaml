boons:
  - id: fieryWheel
    name: Ixion's Wheel
    gods: [hephaestus, hermes]
    text: Your dash throws a ring of burning rivets, for {wheel.damage} damage each.
    triggers:
      id: wheel
      on: dash
      cooldown: 0.55
      publish:
        - launchProjectile: {source: $self, faction: $self.faction, x: $x, y: $y,
                             direction: {x: $direction.x, y: $direction.y}, count: 8, spread: 360,
                             speed: 10, range: 4, radius: 0.25, damage: 3 + 3 * $stacks,
                             damageType: fire, via: fieryWheel,
                             look: {image: images/descent/hephaestus.atlas, animation: rivet,
                             impact: sparks}}
        - playSound: {sound: sounds/descent/hephaestus/wheel.wav, source: $self}

  - id: quenching
    name: Quenching
    gods: [hephaestus, persephone]
    text: Once in {steam.cooldown} seconds, a hit bursts into steam, which deals {steam.amount} damage and chills.
    triggers:
      id: steam
      on: hit
      when: $via == 'attack' or $via == 'heavyAttack'
      cooldown: 2
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 1.6, onePart: true,
                    amount: 10 + 14 * $stacks, effect: wintered, via: quenching}
        - playAnimation: {image: images/descent/hephaestus.atlas, animation: steam, x: $x, y: $y,
                          seconds: 0.45}
        - playSound: {sound: sounds/descent/hephaestus/steam.wav, source: $other}

  - id: guideOfSouls
    name: Guide of Souls
    gods: [hermes, persephone]
    text: Once in {lead.cooldown} seconds, your dash leads up a shade. It reaps for {arm.add} damage a stroke.
    triggers:
      - id: lead
        on: dash
        cooldown: 6
        publish: {spawnEntity: {entity: $new, kind: guidedShade, x: $x, y: $y, source: $self}}
      - id: arm
        on: {spawnEntity: {kind: guidedShade}}
        publish:
          applyModifier: {target: $entity, tag: rank, stat: damage_dealt, add: 4 + 5 * $stacks,
                          seconds: 11}
