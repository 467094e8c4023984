# What a relic deals comes via `item` and names no weapon, so that it does not set itself off.
# A `maxHealth` under 125 tells a lesser enemy from a boss.
items:
  - id: talaria
    name: Talaria
    kind: relic
    texture: images/relics/icons.atlas
    color: "#bafbe6"
    limit: 1
    summary: You can dash twice in a row, but each dash is slower to return.
    description: Hermes has other pairs. He has not yet counted them.
    bonus:
      modifiers: [{stat: dash_count, add: 1}, {stat: dash_cooldown, factor: 1.4}]
      triggers:
        on: dash
        publish:
          - playAnimation: {image: &art images/relics/effects.atlas, animation: feathers, x: $x, y: $y,
                            seconds: 0.6}
          - playSound: {sound: sounds/relics/flutter.wav, source: $self}

  # Only in a fight, since its flames would pull the levers of a puzzle.
  - id: phaethonsRein
    name: Phaethon's Rein
    kind: relic
    texture: images/relics/icons.atlas
    color: "#f7802f"
    limit: 1
    summary: In a fight your dash leaves fire, and is a little slower to return.
    description: He had it in hand for nearly a minute.
    bonus:
      modifiers: {stat: dash_cooldown, factor: 1.2}
      triggers:
        - &atEase
          every: 0.1
          requiresClear: true
          publish: {applyModifier: {target: $self, tag: atEase, stat: at_ease, add: 1, seconds: 0.2}}
        - on: dash
          when: stat($self, 'at_ease', 0) == 0
          publish: {applyEffect: {target: $self, effect: sunChariot}}

  - id: atalantasRibbon
    name: Atalanta's Ribbon
    kind: relic
    texture: images/relics/icons.atlas
    color: "#ff6252"
    limit: 1
    summary: Once in 3 seconds, a blow just after a dash does double damage.
    description: It was the finishing line. Nobody else had a use for it.
    bonus:
      triggers:
        on: dash
        cooldown: 3
        publish: {applyEffect: {target: $self, effect: headStart}}

  - id: waxWings
    name: Wings of Icarus
    kind: relic
    texture: images/relics/icons.atlas
    color: "#fff0a0"
    limit: 1
    summary: You fly, a little faster, over pits and spikes. Fire grounds you for 6 seconds.
    description: One previous owner. There is no sun down here, which helps.
    bonus:
      triggers:
        when: not suffers($self, 'waxWinged') and not suffers($self, 'meltedWax')
        cooldown: 0.1
        publish: {applyEffect: {target: $self, effect: waxWinged}}

  - id: thunderSplinter
    name: Splinter of Thunder
    kind: relic
    texture: images/relics/icons.atlas
    color: "#6db4f2"
    limit: 1
    summary: Every fourth sword blow calls lightning, which leaps twice.
    description: Zeus throws a great many, and does not go looking for them.
    bonus:
      triggers:
        - on: {hit: {weapon: sword}}
          when: stat($self, 'thunder', 0) < 3
          cooldown: 0.1 # a swing counts once, however many it hits
          publish: {applyEffect: {target: $self, effect: gatheringStorm}}
        - on: {hit: {weapon: sword}}
          when: stat($self, 'thunder', 0) >= 3
          cooldown: 0.1
          publish:
            - removeEffect: {target: $self, effect: gatheringStorm}
            - dealDamage: {target: $other, source: $self, amount: 7, interrupts: true, via: item}
            - hitArea: {source: $self, faction: $self.faction, except: $other, x: $x, y: $y,
                        radius: 3.5, maxTargets: 1, amount: 11, interrupts: true, via: firstLeap}
            - &bolt {playAnimation: {image: *art, animation: bolt, x: $x, y: $y, seconds: 0.35}}
            - playSound: {sound: sounds/relics/thunder.wav, source: $other}
        - on: {hit: {via: firstLeap}}
          publish:
            - hitArea: {source: $self, faction: $self.faction, except: $other, x: $x, y: $y,
                        radius: 3.5, maxTargets: 1, amount: 11, interrupts: true, via: secondLeap}
            - *bolt
        - {on: {hit: {via: secondLeap}}, publish: *bolt}

  - id: hydraGall
    name: Hydra's Gall
    kind: relic
    texture: images/relics/icons.atlas
    color: "#7bbd45"
    limit: 1
    summary: Quick stabs of the knife leave up to 8 drops of venom. A heavy blow bursts them.
    description: Heracles dipped everything in it, and was sorry later.
    bonus:
      triggers:
        on: {hit: {weapon: knife, via: attack}}
        publish: {applyEffect: {target: $other, source: $self, effect: galled}}

  - id: echosShell
    name: Echo's Shell
    kind: relic
    texture: images/relics/icons.atlas
    color: "#e0a3f5"
    limit: 1
    summary: Arrows rebound from walls, and two echoes fly on from whoever they hit.
    description: Hold it to your ear and it agrees with you. With you.
    bonus:
      modifiers: {stat: bounces, weapon: bow, add: 2}
      triggers:
        on: {hit: {weapon: bow}}
        cooldown: 0.2
        publish:
          - launchProjectile:
              {source: $self, faction: $self.faction, except: $other, x: $x, y: $y, via: item,
               direction: {x: $direction.x, y: $direction.y}, count: 2, spread: 50, speed: 12,
               range: 6, radius: 0.25, damage: 5, bounces: 2, look: {image: *art, animation: echo}}
          - playSound: {sound: sounds/relics/echo.wav, source: $other}

  - id: khionesComb
    name: Khione's Comb
    kind: relic
    texture: images/relics/icons.atlas
    color: "#8fd8ff"
    limit: 1
    summary: Every third spear wound bites with frost, and freezes a lesser enemy.
    description: The snow goddess lent it once, and the borrower still has not moved.
    bonus:
      triggers:
        - on: {hit: {weapon: spear}}
          when: ["stat($other, 'chill', 0) < 2", "not suffers($other, 'freeze')"]
          publish: {applyEffect: {target: $other, source: $self, effect: rimed}}
        - on: {hit: {weapon: spear}}
          when: stat($other, 'chill', 0) >= 2
          publish:
            - removeEffect: {target: $other, effect: rimed}
            - dealDamage: {target: $other, source: $self, amount: 6, via: item}
            - playAnimation: {image: *art, animation: snowflake, x: $x, y: $y, lift: 0.3, seconds: 0.4}
            - playSound: {sound: sounds/relics/frostbite.wav, source: $other}
        - on: {hit: {weapon: spear}}
          when: ["stat($other, 'chill', 0) >= 2", $other.maxHealth < 125]
          publish: {applyEffect: {target: $other, source: $self, effect: freeze, seconds: 1.5}}

  - id: anvilHorn
    name: Horn of the Anvil
    kind: relic
    texture: images/relics/icons.atlas
    color: "#ffb93f"
    limit: 1
    summary: Striking the stunned or frozen wakes them, in a blast of 18 damage.
    description: Hephaestus broke it off on hearing some news about his wife.
    bonus:
      triggers:
        on: hit
        when: [$via == 'attack' or $via == 'heavyAttack', "suffers($other, 'freeze')"]
        publish:
          - removeEffect: {target: $other, effect: freeze}
          - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 1.5, amount: 18,
                      knockback: 0.6, onePart: true, via: item}
          - playAnimation: {image: *art, animation: clang, x: $x, y: $y, lift: 0.2, seconds: 0.4}
          - playSound: {sound: sounds/relics/anvil.wav, source: $other}

  - id: fennelStalk
    name: Stolen Fire
    kind: relic
    texture: images/relics/icons.atlas
    color: "#ffb93f"
    limit: 1
    summary: Heavy blows set enemies alight. Those you kill while they burn explode.
    description: Prometheus carried it in a fennel stalk. He is still paying for it.
    bonus:
      triggers:
        - on: {hit: {via: heavyAttack}}
          publish: {applyEffect: {target: $other, source: $self, effect: burn, seconds: 3}}
        - on: kill
          when: suffers($other, 'burn')
          publish:
            - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 2, amount: 14,
                        knockback: 0.8, effect: burn, damageType: fire, onePart: true, via: item}
            - playAnimation: {image: *art, animation: pyre, x: $x, y: $y, seconds: 0.45}
            - playSound: {sound: sounds/relics/pyre.wav, source: $other}

  - id: tiresiasBowl
    name: Bowl of Tiresias
    kind: relic
    texture: images/relics/icons.atlas
    color: "#52d9c3"
    limit: 1
    summary: Once in 5 seconds, a kill raises a shade that fights for you briefly.
    description: The dead will do almost anything for a drink.
    bonus:
      triggers:
        on: kill
        cooldown: 5
        publish: {spawnEntity: {entity: $new, kind: thirstyShade, x: $x, y: $y, source: $self}}

  - id: atroposShears
    name: Shears of Atropos
    kind: relic
    texture: images/relics/icons.atlas
    color: "#bccbd6"
    limit: 1
    summary: Once in 4 seconds, a kill with a heavy blow restores 4 health.
    description: What is cut from one thread may be tied to another.
    bonus:
      triggers:
        on: {kill: {via: heavyAttack}}
        cooldown: 4
        publish:
          - heal: {target: $self, amount: 4}
          - playAnimation: {image: *art, animation: snip, x: $x, y: $y, lift: 0.9, seconds: 0.55}
          - playSound: {sound: sounds/relics/snip.wav, source: $other}

  - id: aegisTassel
    name: Tassel of the Aegis
    kind: relic
    texture: images/relics/icons.atlas
    color: "#f2bf47"
    limit: 1
    summary: It turns the first attack on you in each room, and petrifies those near.
    description: It had a hundred. Athena will put it down to moths.
    bonus:
      triggers:
        - publish: &aegis {applyEffect: {target: $self, effect: underAegis}} # as it is put on
        - {on: roomEntered, publish: *aegis}

  - id: nessusShirt
    name: Shirt of Nessus
    kind: relic
    texture: images/relics/icons.atlas
    color: "#e04638"
    limit: 1
    summary: At 40% health or less you attack a third faster, and dash more often.
    description: A gift from a centaur. It is hard to keep still in it.
    bonus:
      triggers:
        when: [$self.health <= $self.maxHealth * 0.4, "not suffers($self, 'smarting')"]
        cooldown: 0.1
        publish: {applyEffect: {target: $self, effect: smarting}}

  - id: damoclesSword
    name: Sword of Damocles
    kind: relic
    texture: images/relics/icons.atlas
    color: "#bccbd6"
    limit: 1
    summary: You deal 50% more damage, and take double.
    description: It comes with its own horsehair.
    bonus:
      modifiers: [{stat: damage_dealt, factor: 1.5}, {stat: damage_taken, factor: 2}]
      triggers:
        - publish: {applyEffect: {target: $self, effect: byAHair}}
        - on: hurt
          when: $via != 'effect'
          publish:
            - playAnimation: {image: *art, animation: sword_falls, follow: $self}
            - playSound: {sound: sounds/relics/sword_falls.wav, source: $self}

  - id: circesCup
    name: Circe's Cup
    kind: relic
    texture: images/relics/icons.atlas
    color: "#f8c99a"
    limit: 1
    summary: Any potion makes enemies near you swinish for 6 seconds, slow and half as harmful.
    description: You do the drinking and they do the rest. She has refined the recipe.
    bonus:
      triggers:
        - *atEase
        - on: itemUsed
          when:
            - stat($self, 'at_ease', 0) == 0
            - >-
              $itemId == 'healthPotion' or $itemId == 'shieldPotion' or $itemId == 'speedPotion' or
              $itemId == 'strengthPotion' or $itemId == 'freezeBomb'
          publish:
            - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 3.5,
                        effect: swinish, via: item}
            - playAnimation: {image: *art, animation: fumes, x: $x, y: $y, seconds: 0.6}

  - id: hecatesTorch
    name: Hecate's Third Torch
    kind: relic
    texture: images/relics/icons.atlas
    color: "#52d9c3"
    limit: 1
    summary: For 7 seconds after you use a gift, your attacks also throw three flames.
    description: She has three bodies, and still not enough hands.
    bonus:
      triggers:
        on: itemUsed
        when: $itemId == 'invisibility' or $itemId == 'areaSpell' or $itemId == 'lastStand'
        publish: {applyEffect: {target: $self, effect: torchbearer}}

  - id: plutusPurse
    name: Purse of Plutus
    kind: relic
    texture: images/relics/icons.atlas
    color: "#f2bf47"
    limit: 1
    summary: In a fight, each heavy attack also hurls one of your obols, for 12 damage.
    description: Most problems go away if you throw money at them hard enough.
    bonus:
      triggers:
        - *atEase
        - on: {attack: {heavy: true}}
          when: [has.gold, "stat($self, 'at_ease', 0) == 0"]
          publish:
            - takeItem: {itemId: gold}
            - launchProjectile:
                {source: $self, faction: $self.faction, x: $x, y: $y, via: item,
                 direction: {x: $direction.x, y: $direction.y}, speed: 13, range: 6, radius: 0.25,
                 damage: 12, knockback: 0.4, pierces: 2, bounces: 2,
                 look: {image: *art, animation: obol, impact: small_change, glow: "#f2bf4780"}}
            - playSound: {sound: sounds/relics/obol.wav, source: $self}
