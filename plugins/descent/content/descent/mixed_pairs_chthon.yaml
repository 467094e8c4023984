boons:
  - id: packIce
    name: Pack Ice
    gods: [persephone, poseidon]
    text: Once in {floe.cooldown} seconds, an attack sends out a floe, which deals {floe.damage} damage and chills.
    triggers:
      id: floe
      on: attack
      cooldown: 2
      publish:
        - launchProjectile: {source: $self, faction: $self.faction, x: $x, y: $y,
                             direction: {x: $direction.x, y: $direction.y}, speed: 7, range: 7,
                             radius: 0.55, damage: 10 + 14 * $stacks, knockback: 0.4,
                             effect: wintered, piercing: true, via: packIce,
                             look: {image: images/descent/persephone.atlas, animation: floe,
                             impact: nip}}
        - playSound: {sound: sounds/descent/persephone/floe.wav, source: $self}

  - id: wordFromAbove
    name: Word from Above
    gods: [hermes, zeus]
    text: Once in {word.cooldown} seconds, your dash calls lightning on two enemies, for {word.amount} damage.
    triggers:
      - id: word
        on: dash
        cooldown: 1.5
        publish:
          hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 6, maxTargets: 2,
                    onePart: true, amount: 9 + 11 * $stacks, via: wordFromAbove}
      - on: {hit: {via: wordFromAbove}}
        publish:
          - playAnimation: {image: images/descent/hermes.atlas, animation: bolt, x: $x, y: $y}
          - playSound: {sound: sounds/descent/hermes/bolt.wav, source: $other}
