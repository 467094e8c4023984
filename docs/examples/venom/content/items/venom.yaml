items:
  - id: scaleCoat
    name: Scale Coat
    kind: treasure
    texture: images/venom/gear.atlas
    summary: Every blow hurts 3 less. A hard one poisons its dealer.
    bonus:
      modifiers: {stat: damage_taken, via: attack, add: -3}
      triggers:
        - on: hurt
          when: $lost >= 5
          publish: {applyEffect: {target: $other, effect: envenomed, source: $self}}
  - id: serpentEye
    name: Serpent's Eye
    kind: treasure
    texture: images/venom/gear.atlas
    summary: One blow in four is doubled, and heals you a little.
    bonus:
      modifiers: {stat: critical_chance, add: 0.25}
      triggers: {on: hit, when: $critical, publish: {heal: {target: $self, amount: $lost / 10}}}
  - id: aegisShard
    name: Shard of the Aegis
    kind: treasure
    texture: images/venom/gear.atlas
    summary: The first blow in each room does nothing.
    bonus:
      triggers:
        - publish: &ward {applyEffect: {target: $self, effect: shielded}} # as soon as it is carried
        - {on: roomEntered, publish: *ward}
