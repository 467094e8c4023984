gods:
  - id: persephone
    name: Persephone
    color: "#e0a3f5"
    icon: {image: &art images/descent/persephone.atlas, animation: emblem}
    sound: sounds/descent/persephone/greeting.wav
    greetings:
      - Down again? So am I. One gets to know the stairs.
      - Take something, but eat nothing. I speak from experience.
      - You trod on my asphodel last time. It forgives you. I am thinking it over.
      - Everything that goes into the ground comes up again. You are quicker than most.
boons:
  - id: firstFrost
    name: First Frost
    gods: [persephone]
    text: Quick attacks nip for {nip.amount} more damage, once in {nip.cooldown} seconds, and chill. The chilled are slower.
    triggers:
      id: nip
      on: {hit: {via: attack}}
      cooldown: 0.6
      publish:
        - dealDamage: {target: $other, source: $self, amount: 1 + 3 * $stacks, via: firstFrost}
        - applyEffect: {target: $other, source: $self, effect: wintered}
        - playAnimation: {image: *art, animation: nip, x: $x, y: $y, lift: 0.4}

  - id: briarPath
    name: Briar Path
    gods: [persephone]
    text: Heavy attacks raise a row of briars ahead of you, for {briars.amount} damage.
    triggers:
      id: briars
      on: {attack: {heavy: true}}
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 5, angle: $angle,
                    arc: 20, onePart: true, amount: 3 + 3 * $stacks, via: briarPath}
        - playAnimation: {image: *art, animation: briar, seconds: 0.35, x: $x + $direction.x * 1.2,
                          y: $y + $direction.y * 1.2}
        - playAnimation: {image: *art, animation: briar, seconds: 0.42, x: $x + $direction.x * 2.3,
                          y: $y + $direction.y * 2.3}
        - playAnimation: {image: *art, animation: briar, seconds: 0.49, x: $x + $direction.x * 3.4,
                          y: $y + $direction.y * 3.4}
        - playAnimation: {image: *art, animation: briar, seconds: 0.56, x: $x + $direction.x * 4.5,
                          y: $y + $direction.y * 4.5}
        - playSound: {sound: sounds/descent/persephone/briar.wav, source: $self}

  - id: narcissus
    name: Narcissus
    gods: [persephone]
    text: Once in {plant.cooldown} seconds, your dash plants a flower. It bursts for {plant.damage} damage, and chills.
    triggers:
      id: plant
      on: dash
      cooldown: 1.5
      publish:
        - launchProjectile: {source: $self, faction: $self.faction, x: $x, y: $y, direction: {x: 1,
                             y: 0}, speed: 0, seconds: 3, radius: 0.6, blastRadius: 1.6,
                             damage: 5 + 7 * $stacks, effect: wintered, via: narcissus,
                             look: {image: *art, animation: flower, impact: petals}}
        - playSound: {sound: sounds/descent/persephone/plant.wav, source: $self}

  - id: retinue
    name: Queen's Retinue
    gods: [persephone]
    text: Your gift raises two shades for a while. They reap for {arm.add} damage a stroke.
    triggers:
      - on: itemUsed
        when: $itemId == 'areaSpell' or $itemId == 'invisibility' or $itemId == 'lastStand'
        publish: {spawnEntity: {entity: $new, kind: queensShade, x: $x - 0.25, y: $y, source: $self}}
      - on: itemUsed
        when: $itemId == 'areaSpell' or $itemId == 'invisibility' or $itemId == 'lastStand'
        publish: {spawnEntity: {entity: $new, kind: queensShade, x: $x + 0.25, y: $y, source: $self}}
      - id: arm
        on: {spawnEntity: {kind: queensShade}}
        publish:
          applyModifier: {target: $entity, tag: rank, stat: damage_dealt, add: 2 + 4 * $stacks,
                          seconds: 11}

  - id: unquietDead
    name: The Unquiet Dead
    gods: [persephone]
    text: Those you kill haunt the nearest enemy, for {haunt.amount} damage.
    triggers:
      - id: haunt
        on: kill
        when: $via != 'unquietDead'
        publish:
          hitArea: {source: $self, faction: $self.faction, except: $other, x: $x, y: $y, radius: 7,
                    maxTargets: 1, throughWalls: true, amount: 7 + 9 * $stacks, via: unquietDead}
      - on: {hit: {via: unquietDead}}
        publish:
          - playAnimation: {image: *art, animation: haunt, x: $x, y: $y, seconds: 0.5}
          - playSound: {sound: sounds/descent/persephone/haunt.wav, source: $self}

  - id: withering
    name: Withering
    gods: [persephone]
    needs: [firstFrost, narcissus]
    text: Striking the chilled withers them. They take {wither.factor%} more damage for {wither.seconds} seconds.
    triggers:
      - id: wither
        on: hit
        when: [$via == 'attack' or $via == 'heavyAttack', "suffers($other, 'wintered')"]
        publish:
          applyModifier: {target: $other, tag: withering, stat: damage_taken,
                          factor: 1.08 + 0.12 * $stacks, seconds: 3}
      - on: hit
        when: [$via == 'attack' or $via == 'heavyAttack', "suffers($other, 'wintered')"]
        cooldown: 0.8
        publish:
          - playAnimation: {image: *art, animation: leaves, x: $x, y: $y, seconds: 0.6}
          - playSound: {sound: sounds/descent/persephone/wither.wav, source: $self}

  - id: sixSeeds
    name: Six Seeds
    gods: [persephone]
    text: Each fight that you win restores {eat.amount} health.
    triggers:
      # A room also counts as cleared when it is entered or loaded with nobody in it.
      - on: hit
        when: not suffers($self, 'seedsSown')
        publish: {applyEffect: {target: $self, effect: seedsSown}}
      - id: eat
        on: roomCleared
        when: suffers($self, 'seedsSown')
        publish:
          - removeEffect: {target: $self, effect: seedsSown}
          - heal: {target: $self, amount: 3 + 3 * $stacks}
          - playAnimation: {image: *art, animation: spring, follow: $self, seconds: 0.6}
          - playSound: {sound: sounds/descent/persephone/spring.wav, source: $self}

  - id: earlySpring
    name: Early Spring
    gods: [persephone]
    deed: firstBlood
    text: Once in {thaw.cooldown} seconds, a wound that leaves you under a third of your health heals {thaw.amount}.
    triggers:
      id: thaw
      on: hurt
      when: [not $killed, $self.health < $self.maxHealth / 3]
      cooldown: 150
      publish:
        - heal: {target: $self, amount: 10 + 10 * $stacks}
        - playAnimation: {image: *art, animation: spring, follow: $self, seconds: 0.8}
        - playSound: {sound: sounds/descent/persephone/spring.wav, source: $self}
