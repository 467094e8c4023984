gods:
  - id: artemis
    name: Artemis
    color: "#b8f0c0"
    icon: {image: &art images/descent/artemis.atlas, animation: emblem}
    sound: sounds/descent/artemis/greeting.wav
    greetings:
      - I followed your tracks. They go in a circle.
      - You breathe too loudly. It is how they found you last time.
      - Take one and do not thank me. I came here to get away from people.
      - Still on the same trail? Good. I have hounds who give up sooner.

boons:
  - id: seekingArrow
    name: Seeking Arrow
    gods: [artemis]
    text: Quick attacks are followed by an arrow that seeks the victim, for {arrow.damage} damage.
    triggers:
      id: arrow
      on: {hit: {via: attack}}
      cooldown: 0.65
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $self.x - $direction.x * 0.25,
             y: $self.y - $direction.y * 0.25, direction: {x: 0 - $direction.y, y: $direction.x},
             homing: $other, turnRate: 1000, speed: 10, range: 12, bounces: 2, radius: 0.2,
             damage: 2 + 3 * $stacks, via: seekingArrow,
             look: {image: *art, animation: arrow, impact: glint}}
        - playSound: {sound: sounds/descent/artemis/arrow.wav, source: $self}

  - id: quarry
    name: Quarry
    gods: [artemis]
    text: Heavy attacks mark the victim for {mark.seconds} seconds. Blows on it have a {mark.chance%} chance of double damage.
    triggers:
      id: mark
      on: {hit: {via: heavyAttack}}
      publish:
        - applyModifier: {target: $other, tag: quarry, stat: damage_taken, factor: 2, seconds: 6,
                          chance: 0.12 + 0.12 * $stacks}
        - applyEffect: {target: $other, source: $self, effect: quarried, seconds: 6}

  - id: partingShot
    name: Parting Shot
    gods: [artemis]
    text: Your dash looses {volley.count} arrows behind you, for {volley.damage} damage each.
    triggers:
      id: volley
      on: dash
      cooldown: 1
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $x, y: $y, count: 3, spread: 20, speed: 14,
             direction: {x: 0 - $direction.x, y: 0 - $direction.y}, range: 9, radius: 0.3, pierces: 1,
             bounces: 1, damage: 2 + 2 * $stacks, via: partingShot,
             look: {image: *art, animation: arrow, impact: glint}}
        - playSound: {sound: sounds/descent/artemis/volley.wav, source: $self}

  - id: huntersMoon
    name: Hunter's Moon
    gods: [artemis]
    text: Your gift makes every blow critical for {rise.seconds} seconds. So does a kill, once in {prey.cooldown} seconds.
    triggers:
      - id: rise
        on: itemUsed
        when: $itemId == 'areaSpell' or $itemId == 'invisibility' or $itemId == 'lastStand'
        publish: &rise {applyEffect: {target: $self, effect: moonlit, seconds: 2 + $stacks}}
      - {id: prey, on: kill, cooldown: 30, publish: *rise}

  - id: silverCrescent
    name: Silver Crescent
    gods: [artemis]
    text: Once in {throw.cooldown} seconds, an attack throws a rebounding crescent for {throw.damage} damage.
    triggers:
      id: throw
      on: attack
      cooldown: 2
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $x, y: $y, speed: 13, range: 24, radius: 0.35,
             direction: {x: $direction.x, y: $direction.y}, piercing: true, bounces: 2,
             damage: 4 + 5 * $stacks, via: silverCrescent,
             look: {image: *art, animation: crescent, impact: glint}}
        - playSound: {sound: sounds/descent/artemis/crescent.wav, source: $self}

  - id: steadyHand
    name: Steady Hand
    gods: [artemis]
    text: Your blows have a {eye%} greater chance to be critical, for double damage.
    modifiers: {id: eye, stat: critical_chance, add: 0.15}

  # Its art is hound_1 when it runs west, or it would be upside down.
  - id: actaeonsHounds
    name: Actaeon's Hounds
    gods: [artemis]
    needs: [steadyHand, fathersDaughter]
    deed: untouched
    text: Once in {hound.cooldown} seconds, a critical hit sets a hound on the victim, for {hound.damage} damage.
    triggers:
      id: hound
      on: hit
      when: [$critical, not $killed, $via != 'actaeonsHounds']
      cooldown: 3
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $self.x, y: $self.y, homing: $other,
             direction: {x: $direction.x, y: $direction.y}, turnRate: 800, speed: 6, range: 14,
             bounces: 3, radius: 0.15, damage: 11 + 14 * $stacks, via: actaeonsHounds,
             look: {image: *art, animation: "hound_{max(0, min(1, ceil(0 - $direction.x)))}",
                    impact: bite, glow: "#b8f0c040"}}
        - playSound: {sound: sounds/descent/artemis/hound.wav, source: $self}

  - id: cleanKill
    name: Clean Kill
    gods: [artemis]
    text: Your attacks deal {mercy.amount%} more damage to a badly wounded enemy.
    triggers:
      id: mercy
      on: hit
      when: [$via == 'attack' or $via == 'heavyAttack', not $killed,
             $other.health <= $other.maxHealth * 0.4]
      publish:
        - dealDamage: {target: $other, source: $self, amount: $lost * (0.3 + 0.4 * $stacks),
                       via: cleanKill}
        - playAnimation: {image: *art, animation: glint, x: $x, y: $y, lift: 0.4, seconds: 0.2}
