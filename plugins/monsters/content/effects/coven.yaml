# What each of the Coven leaves to the sisters who outlive her.
effects:
  - id: akkosBreath
    name: Akko's Breath
    permanent: true
    modifiers:
      - {id: speed, stat: move_speed, factor: 1.2}
      - {id: pace, stat: attack_speed, factor: 1.5}
    look: {image: &art images/creatures/covenGhosts.atlas, animation: pipes, lift: 2.3,
           glow: "#52d9c360", glowRadius: 3}
    color: "#52d9c3"
    sound: &sound sounds/creatures/coven/inherit.wav

  # The two heirs keep different time, so that their skulls do not land together.
  - id: mormosBeat
    name: Mormo's Beat
    permanent: true
    triggers:
      - id: slowBeat
        every: 9
        when: $self.kind == 'akko'
        publish: &beat
          - playSound: {sound: sounds/creatures/mormo/boom.wav, source: $self, volume: 0.6}
          - launchProjectile:
              source: $self
              faction: $self.faction
              x: $self.x
              y: $self.y
              direction: {x: $player.x - $self.x, y: $player.y - $self.y}
              range: max(distance($self, $player), 0.01)
              speed: max(distance($self, $player), 0.01) / 1.1
              height: 3
              blastRadius: 1.3
              damage: 12
              knockback: 0.6
              look: {image: images/creatures/mormo.atlas, animation: shot, impact: shot_impact,
                     glow: "#ff8a3c90"}
      - {id: quickBeat, every: 7, when: $self.kind != 'akko', publish: *beat}
    look: {image: *art, animation: drum, lift: 2.3, glow: "#ff8a3c60", glowRadius: 3}
    color: "#ff8a3c"
    sound: *sound

  - id: gellosEdge
    name: Gello's Edge
    permanent: true
    triggers:
      - id: reap
        when: distance($self, $player) < 2.2
        cooldown: 6
        publish:
          - playSound: {sound: sounds/creatures/gello/rattle.wav, source: $self}
          - launchProjectile:
              {source: $self, faction: $self.faction, x: $self.x, y: $self.y, direction: {x: 1, y: 0},
               range: 0.01, speed: 0.01, height: 2.5, blastRadius: 2, damage: 14, knockback: 1.5,
               look: {image: *art, animation: whirl, impact: reap, glow: "#c060ff90"}}
    look: {image: *art, animation: sickle, lift: 2.3, glow: "#c060ff60", glowRadius: 3}
    color: "#c060ff"
    sound: *sound
