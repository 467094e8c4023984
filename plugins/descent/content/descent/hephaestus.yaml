gods:
  - id: hephaestus
    name: Hephaestus
    color: "#ffa04a"
    icon: {image: &art images/descent/hephaestus.atlas, animation: emblem}
    sound: sounds/descent/hephaestus/greeting.wav
    greetings:
      - You again. Give it here. What have you been hitting with this?
      - I fell for a whole day, once. You do it by the stairs, and call it heroic.
      - I have looked into what went wrong last time. It was just behind the handle.
      - Mind, it is hot. I say that every time, and every time you find out.
boons:
  - id: makersMark
    name: Maker's Mark
    gods: [hephaestus]
    text: Quick attacks brand enemies, who burn for {brand.stacks} damage a second.
    triggers:
      id: brand
      on: {hit: {via: attack}}
      when: not suffers($other, 'forgeBranded') # its stacks are the rank, and must not pile up
      publish:
        applyEffect: {target: $other, source: $self, effect: forgeBranded, stacks: 2 + 4 * $stacks}

  - id: fallingAnvil
    name: Falling Anvil
    gods: [hephaestus]
    text: Once in {drop.cooldown} seconds, a heavy hit drops an anvil, for {drop.amount} damage to all beneath it.
    triggers:
      id: drop
      on: {hit: {via: heavyAttack}}
      cooldown: 2
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 1.3, onePart: true,
                    amount: 7 + 9 * $stacks, via: fallingAnvil}
        - playAnimation: {image: *art, animation: anvil, x: $x, y: $y, seconds: 0.45}
        - playSound: {sound: sounds/descent/hephaestus/anvil.wav, source: $self}

  - id: hotCoals
    name: Hot Coals
    gods: [hephaestus]
    text: Your dash leaves a trail of coals. Each deals {coal.damage} damage to whoever treads on it.
    triggers:
      - on: dash
        publish: {applyEffect: {target: $self, effect: spillingCoals}}
      - id: coal
        every: 0.05
        when: suffers($self, 'spillingCoals')
        publish:
          launchProjectile: {source: $self, faction: $self.faction, x: $x, y: $y, direction: {x: 1,
                             y: 0}, speed: 0, seconds: 2.5, radius: 0.45, damage: 2 + 2 * $stacks,
                             damageType: fire, via: hotCoals, look: {image: *art, animation: coals,
                             impact: sparks}}

  - id: underEtna
    name: Under Etna
    gods: [hephaestus]
    text: For {wake.seconds} seconds after your gift, vents erupt under enemies, for {vent.amount} damage each.
    triggers:
      - id: wake
        on: itemUsed
        when: $itemId == 'areaSpell' or $itemId == 'invisibility' or $itemId == 'lastStand'
        publish: {applyEffect: {target: $self, effect: etnaAwake, seconds: 6}}
      - id: vent
        every: 0.75
        when: suffers($self, 'etnaAwake')
        publish:
          hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 7, maxTargets: 1,
                    amount: 6 + 8 * $stacks, damageType: fire, via: underEtna}
      - on: {hit: {via: underEtna}}
        publish:
          - playAnimation: {image: *art, animation: vent, x: $x, y: $y, seconds: 0.45}
          - playSound: {sound: sounds/descent/hephaestus/vent.wav, source: $self}

  - id: whiteHeat
    name: White Heat
    gods: [hephaestus]
    text: Your weapon heats up in {cool.seconds} seconds. Its next hit sprays slag, for {slag.amount} damage.
    triggers:
      - when: ["not suffers($self, 'whiteHot')", "not suffers($self, 'inTheCoals')"]
        cooldown: 0.1
        publish: {applyEffect: {target: $self, effect: whiteHot}}
      - id: slag
        on: hit
        when: [$via == 'attack' or $via == 'heavyAttack', "suffers($self, 'whiteHot')"]
        cooldown: 0.2 # a swing counts once, however many it hits
        publish:
          - hitArea: {source: $self, faction: $self.faction, x: $x - $direction.x * 0.3,
                      y: $y - $direction.y * 0.3, radius: 2.5, angle: $angle, arc: 90,
                      onePart: true, amount: 8 + 11 * $stacks, damageType: fire, via: whiteHeat}
          - playAnimation: {image: *art, animation: slag, x: $x, y: $y, angle: $angle, lift: 0.25}
          - playSound: {sound: sounds/descent/hephaestus/slag.wav, source: $self}
      - id: cool
        on: {hit: {via: whiteHeat}}
        cooldown: 0.2
        publish:
          - applyEffect: {target: $self, effect: inTheCoals, seconds: 3}
          - removeEffect: {target: $self, effect: whiteHot}

  - id: brazenTripod
    name: Brazen Tripod
    gods: [hephaestus]
    deed: halfway
    text: Once in {place.cooldown} seconds, your dash sets down a tripod. It shoots rivets, for {arm.add} damage each.
    triggers:
      - id: place
        on: dash
        cooldown: 8
        publish: {spawnEntity: {entity: $new, kind: brazenTripod, x: $x, y: $y, source: $self}}
      - id: arm
        on: {spawnEntity: {kind: brazenTripod}}
        publish:
          applyModifier: {target: $entity, tag: rank, stat: damage_dealt, add: 2 + 4 * $stacks,
                          seconds: 9}

  - id: hideOfTalos
    name: Hide of Talos
    gods: [hephaestus]
    text: You take {plate%} less damage.
    modifiers: {id: plate, stat: damage_taken, factor: 0.86}
    triggers:
      on: {hurt: {via: attack}}
      cooldown: 0.4
      publish:
        - playAnimation: {image: *art, animation: plate, follow: $self}
        - playSound: {sound: sounds/descent/hephaestus/plate.wav, source: $self}

  - id: flawedCasting
    name: Flawed Casting
    gods: [hephaestus]
    needs: [makersMark]
    text: Branded enemies burst as you kill them, for {burst.amount} damage to those near.
    triggers:
      id: burst
      on: kill
      when: suffers($other, 'forgeBranded')
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 2, onePart: true,
                    amount: 10 + 10 * $stacks, damageType: fire, via: flawedCasting}
        - playAnimation: {image: *art, animation: burst, x: $x, y: $y, seconds: 0.35}
        - playSound: {sound: sounds/descent/hephaestus/burst.wav, source: $self}
