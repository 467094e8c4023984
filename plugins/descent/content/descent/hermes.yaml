gods:
  - id: hermes
    name: Hermes
    color: "#cfe6f5"
    icon: {image: &art images/descent/hermes.atlas, animation: emblem}
    sound: sounds/descent/hermes/greeting.wav
    greetings:
      - Back again? I have walked you down so often that I ought to charge by the mile.
      - Parcel for you. Do not ask whose it was.
      - I cannot stop. I have not stopped, in fact. This is where I was.
      - Same address as last time? I shall keep the afternoon free.
boons:
  - id: expressPost
    name: Express Post
    gods: [hermes]
    text: Quick attacks also send a winged letter through all in its way, for {post.damage} damage.
    triggers:
      id: post
      on: {attack: {heavy: false}}
      cooldown: 0.65 # about as often with any weapon
      publish:
        - launchProjectile: {source: $self, faction: $self.faction, x: $x, y: $y,
                             direction: {x: $direction.x, y: $direction.y}, speed: 13, range: 6.5,
                             radius: 0.3, damage: 2 + 3 * $stacks, piercing: true, via: expressPost,
                             look: {image: *art, animation: letter}}
        - playSound: {sound: sounds/descent/hermes/letter.wav, source: $self}

  - id: twinSerpents
    name: Twin Serpents
    gods: [hermes]
    text: Heavy hits loose two serpents, which chase the victim and bite for {loose.damage} damage each.
    triggers:
      id: loose
      on: {hit: {via: heavyAttack}}
      cooldown: 0.5
      publish:
        - launchProjectile: {source: $self, faction: $self.faction, x: $self.x, y: $self.y,
                             direction: {x: $direction.x, y: $direction.y}, count: 2, spread: 120,
                             homing: $other, turnRate: 720, speed: 7, range: 10, radius: 0.25,
                             damage: 1 + 2 * $stacks, via: twinSerpents, look: {image: *art,
                             animation: serpent, impact: glint}}
        - playSound: {sound: sounds/descent/hermes/serpents.wav, source: $self}

  - id: cutpurse
    name: Cutpurse
    gods: [hermes]
    text: Your dash cuts all that you pass, for {cut.damage} damage. Any that it kills pay you {rob.count} obols.
    triggers:
      - id: cut
        on: dash
        publish:
          - launchProjectile: {source: $self, faction: $self.faction, x: $x, y: $y,
                              direction: {x: $direction.x, y: $direction.y}, speed: 13, range: 2.4,
                              radius: 0.7, damage: 4 + 5 * $stacks, piercing: true, via: cutpurse,
                              look: {image: *art, animation: cut}}
          - playSound: {sound: sounds/descent/hermes/cut.wav, source: $self}
      - id: rob
        on: {kill: {via: cutpurse}}
        publish:
          - giveItem: {itemId: gold, count: 3}
          - playAnimation: {image: *art, animation: obols, x: $x, y: $y, seconds: 0.5}
          - playSound: {sound: sounds/descent/hermes/obols.wav, source: $self}

  - id: elsewhere
    name: Elsewhere
    gods: [hermes]
    deed: untouched
    text: Once in {blur.cooldown} seconds, your dash blurs you. The first attack in the next {blur.seconds} seconds misses.
    triggers:
      - id: blur
        on: dash
        cooldown: 12
        publish: {applyEffect: {target: $self, effect: hermesBlur, seconds: 1 + 1.5 * $stacks}}
      - on: block
        when: suffers($self, 'hermesBlur')
        publish: {playAnimation: {image: *art, animation: gust, x: $x, y: $y}}

  - id: stolenHour
    name: Stolen Hour
    gods: [hermes]
    mostRanks: 4
    text: For {haste.seconds} seconds after your gift, you attack half as fast again, and run faster.
    triggers:
      id: haste
      on: itemUsed
      when: $itemId == 'areaSpell' or $itemId == 'invisibility' or $itemId == 'lastStand'
      publish: {applyEffect: {target: $self, effect: onStolenTime, seconds: 3 + 4 * $stacks}}

  - id: spareSandals
    name: Spare Sandals
    gods: [hermes]
    mostRanks: 3
    text: Your dashes in a row go up by {dashes}, and you move {legs%} faster.
    modifiers:
      - {id: dashes, stat: dash_count, add: 1}
      - {id: legs, stat: move_speed, factor: 1.05}
    triggers:
      on: dash
      publish:
        - playAnimation: {image: *art, animation: gust, x: $x, y: $y}
        - playSound: {sound: sounds/descent/hermes/gust.wav, source: $self}

  - id: lightFingers
    name: Light Fingers
    gods: [hermes]
    mostRanks: 4
    text: You attack {hands%} faster.
    modifiers: {id: hands, stat: attack_speed, factor: 1.15}

  - id: commission
    name: Commission
    gods: [hermes]
    text: Each fight that you win pays {fee.count} obols. Wares cost {discount%} less.
    modifiers: {id: discount, stat: prices, factor: 0.9}
    triggers:
      # A room also counts as cleared when it is entered or loaded with nobody in it.
      - on: hit
        when: not suffers($self, 'feeOwed')
        publish: {applyEffect: {target: $self, effect: feeOwed}}
      - id: fee
        on: roomCleared
        when: suffers($self, 'feeOwed')
        publish:
          - removeEffect: {target: $self, effect: feeOwed}
          - giveItem: {itemId: gold, count: 6 + 8 * $stacks}
          - playAnimation: {image: *art, animation: obols, follow: $self, seconds: 0.5}
          - playSound: {sound: sounds/descent/hermes/obols.wav, source: $self}
