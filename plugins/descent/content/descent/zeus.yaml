# Cooldowns of 0.65, 1.2 and 2 seconds are near a whole number of swings of every weapon.
gods:
  - id: zeus
    name: Zeus
    color: "#ffe27a"
    icon: {image: &art images/descent/zeus.atlas, animation: emblem}
    sound: sounds/descent/zeus/greeting.wav
    greetings:
      - You are one of mine, surely. Most people are.
      - Down there again? I see everything, you know. I simply do not always look.
      - My brother dislikes weather indoors. Take plenty.
      - I missed your last attempt. I was a swan at the time.

boons:
  - id: forkedBlow
    name: Forked Blow
    gods: [zeus]
    text: Quick attacks send lightning through the victim and on to others, for {leap.amount} damage each.
    triggers:
      - id: leap
        on: {hit: {via: attack}}
        cooldown: 0.65
        publish:
          - dealDamage: {target: $other, source: $self, amount: 2 + 2 * $stacks,
                         damageType: lightning, via: forkedBlow}
          - hitArea: {source: $self, faction: $self.faction, except: $other, x: $x, y: $y, radius: 4,
                      maxTargets: 2, amount: 2 + 2 * $stacks, onePart: true, damageType: lightning,
                      via: forkedBlow}
          - playSound: {sound: sounds/descent/zeus/fork.wav, source: $other}
      - on: {hit: {via: forkedBlow}}
        publish: &fork
          playAnimation: {image: *art, animation: fork, x: $x, y: $y, lift: 0.3, angle: $angle,
                          seconds: 0.25}

  - id: thunderstroke
    name: Thunderstroke
    gods: [zeus]
    text: Heavy attacks call down a bolt, which deals {bolt.amount} damage to the victim and all near it.
    triggers:
      id: bolt
      on: {hit: {via: heavyAttack}}
      cooldown: 1.2
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 1.5, onePart: true,
                    amount: 5 + 5 * $stacks, damageType: lightning, via: thunderstroke}
        - playAnimation: {image: *art, animation: stroke, x: $x, y: $y, seconds: 0.4}
        - playSound: {sound: sounds/descent/zeus/stroke.wav, source: $other}

  - id: thunderclap
    name: Thunderclap
    gods: [zeus]
    text: Your dash strikes the nearest {clap.maxTargets} enemies with lightning, for {clap.amount} damage each.
    triggers:
      - id: clap
        on: dash
        cooldown: 1
        publish:
          - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 5, maxTargets: 2,
                      amount: 4 + 4 * $stacks, onePart: true, damageType: lightning, via: thunderclap}
          - playAnimation: {image: *art, animation: clap, x: $x, y: $y, seconds: 0.3}
          - playSound: {sound: sounds/descent/zeus/clap.wav, source: $self}
      - on: {hit: {via: thunderclap}}
        publish: &bolt
          playAnimation: {image: *art, animation: bolt, x: $x, y: $y, seconds: 0.3}

  - id: ballLightning
    name: Ball Lightning
    gods: [zeus]
    text: Once in {ball.cooldown} seconds, an attack looses a slow ball that bursts for {ball.damage} damage.
    triggers:
      id: ball
      on: attack
      cooldown: 2
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $x, y: $y, speed: 5, range: 7, radius: 0.4,
             direction: {x: $direction.x, y: $direction.y}, blastRadius: 1.3,
             damage: 5 + 7 * $stacks, damageType: lightning, via: ballLightning,
             look: {image: *art, animation: ball, impact: clap, glow: "#ffe27a60"}}
        - playSound: {sound: sounds/descent/zeus/ball.wav, source: $self}

  # Each boon of the gift also comes another way, since a run may have no gift or a slow one.
  - id: cloudGatherer
    name: Cloud-Gatherer
    gods: [zeus]
    deed: firstBlood
    text: Your gift calls a storm of bolts, each for {rain.amount} damage. So does a blow, once in {brew.cooldown} seconds.
    triggers:
      - on: itemUsed
        when: $itemId == 'areaSpell' or $itemId == 'invisibility' or $itemId == 'lastStand'
        publish: &storm {applyEffect: {target: $self, effect: underStorm}}
      - id: brew
        on: hit
        when: $via == 'attack' or $via == 'heavyAttack'
        cooldown: 30
        publish: *storm
      - id: rain
        every: 0.6
        when: suffers($self, 'underStorm')
        publish:
          hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 7, maxTargets: 1,
                    amount: 3 + 4 * $stacks, damageType: lightning, via: cloudGatherer}
      - on: {hit: {via: cloudGatherer}}
        publish:
          - *bolt
          - playSound: {sound: sounds/descent/zeus/fork.wav, source: $other, pitch: 0.7}

  - id: amberCharge
    name: Rubbed Amber
    gods: [zeus]
    needs: [forkedBlow, thunderstroke, thunderclap, ballLightning, cloudGatherer]
    text: Lightning leaves its victim charged. Your next attack on it deals {spark.amount} more damage.
    triggers:
      - on: {hit: {damageType: lightning}}
        publish: {applyEffect: {target: $other, source: $self, effect: amberCharged}}
      - id: spark
        on: hit
        when: [$via == 'attack' or $via == 'heavyAttack', "suffers($other, 'amberCharged')"]
        cooldown: 1.2
        publish:
          - removeEffect: {target: $other, effect: amberCharged}
          - dealDamage: {target: $other, source: $self, amount: 5 + 5 * $stacks, via: amberCharge}
          - playAnimation: {image: *art, animation: clap, x: $x, y: $y, seconds: 0.25}
          - playSound: {sound: sounds/descent/zeus/clap.wav, source: $other, pitch: 1.5}

  - id: highDudgeon
    name: High Dudgeon
    gods: [zeus]
    text: When you are wounded, bolts strike the nearest {wrath.maxTargets} enemies for {wrath.amount} damage each.
    triggers:
      - id: wrath
        on: hurt
        when: [$other != $self, $via != 'effect']
        cooldown: 3
        publish:
          - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 8, maxTargets: 3,
                      amount: 16 + 16 * $stacks, onePart: true, damageType: lightning,
                      via: highDudgeon}
          - playSound: {sound: sounds/descent/zeus/stroke.wav, source: $self, pitch: 0.8}
      - {on: {hit: {via: highDudgeon}}, publish: *bolt}

  - id: lastWord
    name: The Last Word
    gods: [zeus]
    text: Lightning leaps from those you kill to the nearest {leap.maxTargets} enemies, for {leap.amount} damage each.
    triggers:
      - id: leap
        on: kill
        when: $via != 'lastWord'
        cooldown: 0.2
        publish:
          - hitArea: {source: $self, faction: $self.faction, except: $other, x: $x, y: $y, radius: 5,
                      maxTargets: 2, amount: 6 + 7 * $stacks, onePart: true, damageType: lightning,
                      via: lastWord}
          - playAnimation: {image: *art, animation: clap, x: $x, y: $y, seconds: 0.3}
          - playSound: {sound: sounds/descent/zeus/fork.wav, source: $other, pitch: 0.85}
      - {on: {hit: {via: lastWord}}, publish: *fork}
