boons:
  - id: hotFromTheForge
    name: Hot from the Forge
    gods: [zeus, hephaestus]
    text: Once in {hurl.cooldown} seconds, an attack hurls a thunderbolt that pierces for {hurl.damage} damage, and burns.
    triggers:
      id: hurl
      on: attack
      cooldown: 2
      publish:
        - launchProjectile:
            {source: $self, faction: $self.faction, x: $x, y: $y, speed: 14, range: 9, radius: 0.4,
             direction: {x: $direction.x, y: $direction.y}, piercing: true, effect: burn,
             damage: 6 + 12 * $stacks, damageType: lightning, via: hotFromTheForge,
             look: {image: images/descent/zeus.atlas, animation: forged, impact: fork,
                    glow: "#ffd27a70"}}
        - playSound: {sound: sounds/descent/zeus/forged.wav, source: $self}

  - id: goldenHind
    name: The Golden Hind
    gods: [artemis, hermes]
    text: Your first blow after a dash is followed by {volley.count} seeking arrows, for {volley.damage} damage each.
    triggers:
      - {on: dash, cooldown: 1, publish: {applyEffect: {target: $self, effect: hindFooted}}}
      - id: volley
        on: hit
        when: [$via == 'attack' or $via == 'heavyAttack', "suffers($self, 'hindFooted')"]
        cooldown: 0.3 # a sweep counts once, however many it hits
        publish:
          - removeEffect: {target: $self, effect: hindFooted}
          - launchProjectile:
              {source: $self, faction: $self.faction, x: $self.x, y: $self.y, homing: $other, count: 4,
               direction: {x: $direction.x, y: $direction.y}, spread: 240, turnRate: 1000, speed: 10,
               range: 12, bounces: 2, radius: 0.2, damage: 2 + 3 * $stacks, via: goldenHind,
               look: {image: images/descent/artemis.atlas, animation: arrow, impact: glint,
                      glow: "#ffd75a40"}}
          - playSound: {sound: sounds/descent/artemis/volley.wav, source: $self, pitch: 1.2}
