# What the later tiers add comes via `item`, so that it sets off nothing more. None adds over a fifth
# to the damage done to one boss. A `maxHealth` under 125 tells an ordinary enemy from a boss.
items:
  - id: swordUpgrade
    name: Tempered Sword
    kind: upgrade
    texture: images/items/icons.atlas
    limit: 3
    summary: |-
      +20% sword damage a tier.
      Tier 2: heavy blows drive back all around you.
      Tier 3: each kill sends out a cutting wave.
    description: Heated in the Phlegethon and quenched in the Styx.
    bonus:
      weapon: sword
      damage: 0.2
      triggers:
        - id: whirl
          on: {attack: {weapon: sword, heavy: true}}
          when: $stacks >= 2
          publish:
            - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 2.2, amount: 5,
                        knockback: 1.2, interrupts: true, onePart: true, via: item}
            - playAnimation: {image: &art images/items/upgrades.atlas, animation: whirl, x: $x, y: $y}
            - playSound: {sound: sounds/items/whirl.wav, source: $self}
        - id: wave
          on: {kill: {weapon: sword}}
          when: $stacks >= 3
          publish:
            - launchProjectile:
                {source: $self, faction: $self.faction, x: $x, y: $y, via: item,
                 direction: {x: $direction.x, y: $direction.y}, speed: 11, range: 4, radius: 0.6,
                 damage: 14, knockback: 0.5, piercing: true, look: {image: *art, animation: wave}}
            - playSound: {sound: sounds/items/wave.wav, source: $self}

  - id: knifeUpgrade
    name: Whetted Knife
    kind: upgrade
    texture: images/items/icons.atlas
    limit: 3
    summary: |-
      +20% knife damage a tier.
      Tier 2: stabs make you keen (up to +16%) until you are hurt.
      Tier 3: while keen, your dash cuts.
    description: Ground on the stone of Sisyphus, as it went by.
    bonus:
      weapon: knife
      damage: 0.2
      triggers:
        - id: keen
          on: {hit: {weapon: knife}}
          when: $stacks >= 2
          publish: {applyEffect: {target: $self, effect: keenEdge}}
        - id: cut
          on: dash
          when: [$stacks >= 3, "suffers($self, 'keenEdge')"]
          publish:
            - hitArea: {source: $self, faction: $self.faction, x: $x + $direction.x,
                        y: $y + $direction.y, radius: 1, amount: 14, onePart: true, via: item}
            - playAnimation: {image: *art, animation: cut, x: $x, y: $y, angle: $angle, lift: 0.2}
            - playSound: {sound: sounds/items/keen.wav, source: $self, pitch: 0.7}

  - id: bowUpgrade
    name: Restrung Bow
    kind: upgrade
    texture: images/items/icons.atlas
    limit: 3
    summary: |-
      +20% bow damage a tier.
      Tier 2: arrows pass through one enemy.
      Tier 3: long shots hurt more and break attacks.
    description: Strung with an offcut from the Fates. Nobody was using it.
    bonus:
      weapon: bow
      damage: 0.2
      triggers:
        # A modifier of the item's own would count from the first tier.
        - id: pierce
          when: $stacks >= 2
          cooldown: 4
          publish:
            applyModifier:
              {target: $self, tag: bowUpgrade.pierce, stat: piercing, weapon: bow, add: 1, seconds: 5}
        - id: longShot
          on: {hit: {weapon: bow}}
          when: [$stacks >= 3, "distance($self, $other) >= 4"]
          publish:
            - dealDamage: {target: $other, source: $self, amount: 2.5, interrupts: true, via: item}
            - playAnimation: {image: *art, animation: mark, x: $x, y: $y, lift: 0.3}
            - playSound: {sound: sounds/items/mark.wav, source: $other}

  - id: spearUpgrade
    name: Barbed Spear
    kind: upgrade
    texture: images/items/icons.atlas
    limit: 3
    summary: |-
      +20% spear damage a tier.
      Tier 2: its far end slows lesser enemies.
      Tier 3: the lunge also throws a ghostly spear.
    description: Few have missed the point since.
    bonus:
      weapon: spear
      damage: 0.2
      triggers:
        - id: barb
          on: {hit: {weapon: spear}}
          when: [$stacks >= 2, "distance($self, $other) >= 1.7", $other.maxHealth < 125]
          publish: {applyEffect: {target: $other, source: $self, effect: slow, seconds: 1.5}}
        - id: javelin
          on: {attack: {weapon: spear, heavy: true}}
          when: $stacks >= 3
          publish:
            - launchProjectile:
                {source: $self, faction: $self.faction, x: $x, y: $y, via: item,
                 direction: {x: $direction.x, y: $direction.y}, speed: 17, range: 6, radius: 0.3,
                 damage: 9, knockback: 0.8, interrupts: true, piercing: true,
                 look: {image: *art, animation: javelin, glow: "#6db4f280"}}
            - playSound: {sound: sounds/items/wave.wav, source: $self, pitch: 1.3}

  - id: hammerUpgrade
    name: Reforged Hammer
    kind: upgrade
    texture: images/items/icons.atlas
    limit: 3
    summary: |-
      +20% hammer damage a tier.
      Tier 2: those you throw hurt those they land among.
      Tier 3: the slam has a wide aftershock.
    description: The Merchant has added more hammer.
    bonus:
      weapon: hammer
      damage: 0.2
      triggers:
        - id: hurl
          on: {hit: {weapon: hammer, via: attack}}
          when: [$stacks >= 2, $other.maxHealth < 125]
          publish: {applyEffect: {target: $other, source: $self, effect: hurled}}
        - id: aftershock
          on: {attack: {weapon: hammer, heavy: true}}
          when: $stacks >= 3
          publish: {applyEffect: {target: $self, effect: aftershock}}

shops:
  - id: merchant
    title: Travelling Merchant
    greeting: No credit. My customers so rarely come back.
    wares:
      - {id: healthPotion, price: 15}
      - {id: shieldPotion, price: 25}
      - {id: speedPotion, price: 12}
      - {id: strengthPotion, price: 20}
      - {id: freezeBomb, price: 25}
      - {id: swordUpgrade, price: [50, 110, 190]}
      - {id: knifeUpgrade, price: [45, 100, 180]}
      - {id: bowUpgrade, price: [45, 100, 180]}
      - {id: spearUpgrade, price: [50, 110, 190], when: has.spear}
      - {id: hammerUpgrade, price: [50, 110, 190], when: has.hammer}
