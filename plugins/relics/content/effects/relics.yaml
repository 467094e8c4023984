# A permanent status ends itself when its relic is taken off.
effects:
  # It lasts for one dash. Each flame is a shot that stands still, and burns whoever walks in.
  - id: sunChariot
    name: Ablaze
    seconds: 0.17
    look: {image: &art images/relics/effects.atlas, animation: sparks, lift: 0}
    icon: {image: &icons images/relics/icons.atlas, animation: icon_sun}
    sound: sounds/relics/kindle.wav
    triggers:
      every: 0.05
      publish:
        launchProjectile:
          {source: $self, faction: $self.faction, x: $x, y: $y, direction: {x: 1, y: 0}, speed: 0,
           seconds: 2.5, radius: 0.4, damage: 2, effect: burn, damageType: fire, piercing: true,
           via: item, look: {image: *art, animation: flame, impact: flame_out, glow: "#ff8a3c50"}}

  # Long enough for the hammer's slam to fall.
  - id: headStart
    name: Head Start
    seconds: 1.1
    modifiers:
      - {stat: critical_chance, via: attack, add: 1}
      - {stat: critical_chance, via: heavyAttack, add: 1}
    triggers:
      on: hit
      when: $critical
      publish: {removeEffect: {target: $self, effect: headStart}}
    look: {image: *art, animation: ribbon, lift: 0}
    icon: {image: *icons, animation: icon_ribbon}
    sound: sounds/relics/ribbon.wav

  - id: waxWinged
    name: Flying
    permanent: true
    modifiers: [{stat: flying, add: 1}, {stat: move_speed, factor: 1.12}]
    triggers:
      - {when: not wears.waxWings, publish: {removeEffect: {target: $self, effect: waxWinged}}}
      - on: {hurt: {damageType: fire}}
        publish: {applyEffect: {target: $self, effect: meltedWax}}
    look: {image: *art, animation: wings, lift: 0}
    icon: {image: *icons, animation: icon_wing}
    sound: sounds/relics/flutter.wav
  - id: meltedWax
    name: Grounded
    seconds: 6
    immune: waxWinged
    look: {image: *art, animation: drips, lift: 0}
    icon: {image: *icons, animation: icon_wax}
    sound: sounds/relics/melt.wav

  - id: gatheringStorm
    name: Gathering Storm
    seconds: 5
    maxStacks: 3
    modifiers: {stat: thunder, add: 1}
    look: {image: *art, animation: crackle, lift: 0}
    icon: {image: *icons, animation: icon_storm}
    sound: sounds/relics/crackle.wav

  - id: galled
    name: Galled
    seconds: 4
    maxStacks: 8
    triggers:
      on: {hurt: {via: heavyAttack}}
      publish:
        - removeEffect: {target: $self, effect: galled}
        - hitArea: {source: $other, faction: $other.faction, x: $x, y: $y, radius: 1.7,
                    amount: 3 * $stacks, onePart: true, via: item}
        - playAnimation: {image: *art, animation: gall_burst, x: $x, y: $y, seconds: 0.45}
        - playSound: {sound: sounds/relics/gall_burst.wav, source: $self}
    look: {image: *art, animation: gall, lift: 0}
    sound: sounds/relics/gall.wav

  - id: rimed
    name: Rimed
    seconds: 4
    maxStacks: 2
    modifiers: {stat: chill, add: 1}
    look: {image: *art, animation: snow, lift: 0}
    sound: sounds/relics/rime.wav

  - id: underAegis
    name: Aegis
    permanent: true # until its charge is spent
    modifiers: {stat: damage_taken, via: attack, blocks: true, charges: 1}
    triggers:
      - {when: not wears.aegisTassel, publish: {removeEffect: {target: $self, effect: underAegis}}}
      - on: block
        publish:
          - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 2.5,
                      effect: gorgonStruck, via: item}
          - playAnimation: {image: *art, animation: gorgon, x: $x, y: $y, seconds: 0.6}
          - playSound: {sound: sounds/relics/gorgon.wav, source: $self}
    look: {image: *art, animation: tassels, lift: 0}
    icon: {image: *icons, animation: icon_aegis}
    sound: sounds/relics/aegis.wav
  - id: gorgonStruck
    name: Petrified
    base: freeze
    seconds: 2
    look: {image: *art, animation: stone, lift: 0, glow: "#00000000"}
    sound: sounds/relics/stone.wav

  - id: smarting
    name: Smarting
    permanent: true
    modifiers: [{stat: attack_speed, factor: 1.34}, {stat: dash_cooldown, factor: 0.7}]
    triggers:
      when: not wears.nessusShirt or $self.health > $self.maxHealth * 0.4
      publish: {removeEffect: {target: $self, effect: smarting}}
    look: {image: *art, animation: seethe, lift: 0, glow: "#e0463870", glowRadius: 2}
    icon: {image: *icons, animation: icon_shirt}
    sound: sounds/relics/seethe.wav

  - id: byAHair
    name: By a Hair
    permanent: true
    triggers:
      when: not wears.damoclesSword
      publish: {removeEffect: {target: $self, effect: byAHair}}
    look: {image: *art, animation: sword_hangs, lift: 0}
    icon: {image: *icons, animation: icon_hair}
    sound: sounds/relics/hair.wav

  - id: swinish
    name: Swinish
    seconds: 6
    modifiers: [{stat: damage_dealt, factor: 0.5}, {stat: move_speed, factor: 0.7}]
    look: {image: *art, animation: pig, lift: 0.95}
    sound: sounds/relics/oink.wav

  - id: torchbearer
    name: Torchbearer
    seconds: 7
    triggers:
      on: attack
      cooldown: 0.5 # or the knife would throw four times as many as the hammer
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $x, y: $y, via: item,
             direction: {x: $direction.x, y: $direction.y}, count: 3, spread: 44, speed: 9,
             range: 5, radius: 0.25, damage: 4, damageType: fire,
             look: {image: *art, animation: witchlight, glow: "#52d9c360"}}
        - playSound: {sound: sounds/relics/witchlight.wav, source: $self}
    look: {image: *art, animation: torches, lift: 0, glow: "#52d9c360", glowRadius: 2.5}
    icon: {image: *icons, animation: icon_torch}
    sound: sounds/relics/kindle.wav
