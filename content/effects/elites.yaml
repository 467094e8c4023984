# A room makes an elite with `with: {statuses: [armoured, vengeful]}`: at most one trait of the
# body, which is drawn round it, and one of the temper, which is drawn over it.
effects:
  # Of the body.
  - id: armoured
    name: Armoured
    permanent: true
    modifiers:
      - &hardy {id: health, stat: max_health, factor: 1.5}
      - {id: armour, stat: damage_taken, via: attack, factor: 0.5}
    triggers:
      - id: announce
        when: &inView distance($self, $player) < 8
        publish: {floatText: {text: Armoured, x: $self.x, y: $self.y + 1, color: "#bccbd6"}}
    look: {image: &art images/elites.atlas, animation: armoured, lift: 0.25,
           glow: "#bccbd660", glowRadius: 2}
    color: "#bccbd6"
    sound: &sound sounds/elites/elite.wav

  # It cannot be outwalked, so it has to be met. Its wind-ups are as long as ever.
  - id: swift
    name: Swift
    permanent: true
    modifiers:
      - *hardy
      - {id: speed, stat: move_speed, factor: 1.5}
      - {id: pace, stat: attack_speed, factor: 1.3}
    triggers:
      - id: announce
        when: *inView
        publish: {floatText: {text: Swift, x: $self.x, y: $self.y + 1, color: "#9fd0ff"}}
    look: {image: *art, animation: swift, lift: 0.1, glow: "#6db4f270", glowRadius: 2}
    color: "#9fd0ff"
    sound: *sound

  - id: mending
    name: Mending
    permanent: true
    modifiers: [*hardy]
    triggers:
      - id: announce
        when: *inView
        publish: {floatText: {text: Mending, x: $self.x, y: $self.y + 1, color: "#9be05a"}}
      - id: reopen
        on: hurt
        publish: {applyEffect: {target: $self, effect: withered}}
      - id: mend
        every: 0.5
        when: [$self.health < $self.maxHealth, "not suffers($self, 'withered')"]
        publish: {heal: {target: $self, amount: $self.maxHealth * 0.08}}
    look: {image: *art, animation: mending, lift: 0.2, glow: "#7bbd4570", glowRadius: 2}
    color: "#9be05a"
    sound: *sound

  # Of the temper.
  - id: vengeful
    name: Vengeful
    permanent: true
    modifiers: [*hardy]
    triggers:
      - id: announce
        when: *inView
        publish: {floatText: {text: Vengeful, x: $self.x, y: $self.y + 2.3, color: "#e0a3f5"}}
      - id: grudge # thrown straight up, so that its mark lies on the floor for a second
        on: death
        publish:
          - playSound: {sound: sounds/elites/grudge.wav, source: $self}
          - launchProjectile:
              {source: $self, faction: $self.faction, x: $self.x, y: $self.y, direction: {x: 1, y: 0},
               range: 0.01, speed: 0.01, height: 1.5, blastRadius: 2, damage: 18, knockback: 1.5,
               look: {image: *art, animation: grudge, impact: grudge_impact, glow: "#a65bd1a0"}}
    look: {image: *art, animation: vengeful, lift: 1.85, glow: "#a65bd180", glowRadius: 2.5}
    color: "#e0a3f5"
    sound: *sound

  - id: searing
    name: Searing
    permanent: true
    modifiers: [*hardy]
    immune: burn
    triggers:
      - id: announce
        when: *inView
        publish: {floatText: {text: Searing, x: $self.x, y: $self.y + 2.3, color: "#ff7a52"}}
      - id: sear
        on: hit
        publish: {applyEffect: {target: $other, effect: burn, seconds: 3.1, source: $self}}
    look: {image: *art, animation: searing, lift: 1.85, glow: "#e0463880", glowRadius: 2.5}
    color: "#ff7a52"
    sound: *sound

  # An area would break urns and throw levers, so it rallies each fellow that it sees stir.
  - id: rallying
    name: Rallying
    permanent: true
    modifiers: [*hardy]
    triggers:
      - id: announce
        when: *inView
        publish: {floatText: {text: Rallying, x: $self.x, y: $self.y + 2.3, color: "#f2bf47"}}
      - id: rallyWalkers
        on: position
        when:
          - &fellow $entity.faction == $self.faction and $entity != $self
          - &near distance($self, $entity) < 6
          - not suffers($entity, 'rallied')
        publish: &rally {applyEffect: {target: $entity, effect: rallied, source: $self}}
      - id: rallyFighters
        on: {sprite: {tag: ""}}
        when: [*fellow, *near]
        publish: *rally
    look: {image: *art, animation: rallying, lift: 1.85, glow: "#f2bf4770", glowRadius: 4}
    color: "#f2bf47"
    sound: *sound

  # These two are no traits, but what `mending` and `rallying` leave.
  - id: withered
    name: Withered
    seconds: 2
    look: {image: *art, animation: withered, lift: 0.2}
    color: "#ab7342"
    sound: sounds/elites/wither.wav

  - id: rallied
    name: Rallied
    seconds: 3
    modifiers:
      - {id: speed, stat: move_speed, factor: 1.3}
      - {id: pace, stat: attack_speed, factor: 1.5}
    look: {image: *art, animation: rallied, lift: 0.5}
    color: "#f2bf47"
    sound: sounds/elites/rallied.wav
