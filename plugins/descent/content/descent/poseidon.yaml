# Water pushes but never interrupts, so that no boss can be kept from its turn.
gods:
  - id: poseidon
    name: Poseidon
    color: "#5cc4f2"
    icon: {image: &art images/descent/poseidon.atlas, animation: emblem}
    sound: sounds/descent/poseidon/greeting.wav
    greetings:
      - In, out, in again. I had a tide like you once.
      - Five rivers down there, and not one decent wave. Here.
      - Washed up again? I kept a man at it for ten years. You are doing well.
      - Whatever my brother offered you, mine is wetter.

boons:
  - id: breakers
    name: Breakers
    gods: [poseidon]
    text: Quick attacks send a wave through your enemies, which deals {wave.damage} damage and shoves them.
    triggers:
      id: wave
      on: attack
      when: not $heavy
      cooldown: 1.2
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $x, y: $y, speed: 9, range: 6, radius: 0.6,
             direction: {x: $direction.x, y: $direction.y}, piercing: true, knockback: 0.35,
             damage: 3 + 4 * $stacks, damageType: water, via: breakers,
             look: {image: *art, animation: wave, impact: spray}}
        - playSound: {sound: sounds/descent/poseidon/wave.wav, source: $self}

  - id: threeProngs
    name: Three Prongs
    gods: [poseidon]
    text: Heavy attacks throw {prongs.count} piercing prongs of water, for {prongs.damage} damage each.
    triggers:
      id: prongs
      on: attack
      when: $heavy
      cooldown: 1.2
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $x, y: $y, speed: 13, range: 7, radius: 0.3,
             direction: {x: $direction.x, y: $direction.y}, count: 3, spread: 18, piercing: true,
             knockback: 0.2, damage: 2 + 2 * $stacks, damageType: water, via: threeProngs,
             look: {image: *art, animation: prong, impact: spray}}
        - playSound: {sound: sounds/descent/poseidon/prongs.wav, source: $self}

  - id: bowWave
    name: Making a Splash
    gods: [poseidon]
    text: Your dash throws back the enemies around you, and deals them {splash.amount} damage.
    triggers:
      id: splash
      on: dash
      cooldown: 1
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 2.2, knockback: 1.2,
                    amount: 4 + 5 * $stacks, onePart: true, damageType: water, via: bowWave}
        - playAnimation: {image: *art, animation: splash, x: $x, y: $y, seconds: 0.35, layer: FLOOR}
        - playSound: {sound: sounds/descent/poseidon/splash.wav, source: $self}

  - id: springTide
    name: Spring Tide
    gods: [poseidon]
    text: Your gift floods all around you for {flood.amount} damage. So does a wound, once in {spill.cooldown} seconds.
    triggers:
      - id: flood
        on: itemUsed
        when: $itemId == 'areaSpell' or $itemId == 'invisibility' or $itemId == 'lastStand'
        publish: &flood
          - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 4, knockback: 2.5,
                      amount: 20 + 25 * $stacks, onePart: true, damageType: water, via: springTide}
          - playAnimation: {image: *art, animation: flood, x: $x, y: $y, seconds: 0.5, layer: FLOOR}
          - playSound: {sound: sounds/descent/poseidon/flood.wav, source: $self}
      - id: spill
        on: hurt
        when: [$other != $self, $via != 'effect']
        cooldown: 20
        publish: *flood

  # Not for the knife, whose victim would be thrown out of its reach.
  - id: shipwreck
    name: Shipwreck
    gods: [poseidon]
    weapons: [sword, bow, spear, hammer]
    text: Once in {hurl.cooldown} seconds, a quick blow hurls its victim for {hurl.amount} damage. Any behind take {hurl.damage}.
    triggers:
      id: hurl
      on: {hit: {via: attack}}
      cooldown: 2
      publish:
        - dealDamage: {target: $other, source: $self, amount: 4 + 5 * $stacks, damageType: water,
                       push: {x: $direction.x * 1.6, y: $direction.y * 1.6}, via: shipwreck}
        - launchProjectile:
            {source: $self, faction: $self.faction, except: $other, x: $x, y: $y, speed: 10, range: 3,
             radius: 0.7, direction: {x: $direction.x, y: $direction.y}, piercing: true,
             knockback: 1.2, damage: 8 + 10 * $stacks, damageType: water, via: shipwreck,
             look: {image: *art, animation: wreck, impact: spray}}
        - playSound: {sound: sounds/descent/poseidon/wreck.wav, source: $other}

  - id: charybdis
    name: Charybdis
    gods: [poseidon]
    deed: halfway
    text: Once in {whirl.cooldown} seconds, a heavy blow opens a whirlpool that drags enemies in for {whirl.amount} damage.
    triggers:
      id: whirl
      on: {hit: {via: heavyAttack}}
      cooldown: 2
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 2.7, angle: $angle,
                    knockback: -1.2, amount: 5 + 7 * $stacks, onePart: true, damageType: water,
                    via: charybdis}
        - playAnimation: {image: *art, animation: whirl, x: $x, y: $y, seconds: 0.55, layer: FLOOR}
        - playSound: {sound: sounds/descent/poseidon/whirl.wav, source: $other}

  - id: saltInWounds
    name: Salt in the Wound
    gods: [poseidon]
    needs: [breakers, threeProngs, bowWave, shipwreck, charybdis]
    text: Water slows its victim for {soak.seconds} seconds, and it takes {soak.factor%} more damage.
    triggers:
      id: soak
      on: {hit: {damageType: water}}
      publish:
        - applyModifier: {target: $other, tag: saltInWounds, stat: damage_taken, seconds: 3,
                          factor: 1.08 + 0.1 * $stacks}
        - applyEffect: {target: $other, source: $self, effect: drenched, seconds: 3}

  - id: oldSalt
    name: Old Salt
    gods: [poseidon]
    text: You take {hide%} less damage, and have {heart} more health.
    modifiers:
      - {id: hide, stat: damage_taken, factor: 0.92}
      - {id: heart, stat: max_health, add: 8}
