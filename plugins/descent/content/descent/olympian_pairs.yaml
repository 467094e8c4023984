# Each works by itself, whichever boons of its two gods the hero has.
boons:
  - id: squall
    name: Squall
    gods: [zeus, poseidon]
    text: Once in {storm.cooldown} seconds, a blow calls a wave and a bolt on the spot, for {storm.amount} damage each.
    triggers:
      id: storm
      on: hit
      when: $via == 'attack' or $via == 'heavyAttack'
      cooldown: 2
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 2.2, angle: $angle,
                    knockback: 0.4, amount: 5 + 6 * $stacks, onePart: true, damageType: water,
                    via: squall}
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 2.2,
                    amount: 5 + 6 * $stacks, onePart: true, damageType: lightning, via: squall}
        - playAnimation: {image: &sea images/descent/poseidon.atlas, animation: splash, x: $x, y: $y,
                          seconds: 0.4, layer: FLOOR}
        - playAnimation: {image: &sky images/descent/zeus.atlas, animation: bolt, x: $x, y: $y,
                          seconds: 0.35}
        - playSound: {sound: sounds/descent/poseidon/squall.wav, source: $other}

  - id: fathersDaughter
    name: Father's Daughter
    gods: [zeus, artemis]
    text: Blows have a {eye%} greater chance to be critical. Critical hits call a bolt for {bolt.amount} damage.
    modifiers: {id: eye, stat: critical_chance, add: 0.12}
    triggers:
      id: bolt
      on: hit
      when: [$critical, $via != 'fathersDaughter']
      cooldown: 2
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 1.5, onePart: true,
                    amount: 16 + 8 * $stacks, damageType: lightning, via: fathersDaughter}
        - playAnimation: {image: *sky, animation: stroke, x: $x, y: $y, seconds: 0.4, tint: "#c8ffe0"}
        - playSound: {sound: sounds/descent/zeus/stroke.wav, source: $other, pitch: 1.25}

  - id: dolphinHunt
    name: Dolphin Hunt
    gods: [poseidon, artemis]
    text: Once in {pod.cooldown} seconds, a blow sends {pod.count} dolphins after the victim, for {pod.damage} damage each.
    triggers:
      id: pod
      on: hit
      when: [$via == 'attack' or $via == 'heavyAttack', not $killed]
      cooldown: 2
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $self.x, y: $self.y, homing: $other, count: 2,
             direction: {x: $direction.x, y: $direction.y}, spread: 240, turnRate: 750, speed: 7,
             range: 14, bounces: 3, radius: 0.25, knockback: 0.3, damage: 5 + 7 * $stacks,
             damageType: water, via: dolphinHunt, look: {image: *sea, animation: dolphin, impact: spray}}
        - playSound: {sound: sounds/descent/poseidon/dolphin.wav, source: $self}
