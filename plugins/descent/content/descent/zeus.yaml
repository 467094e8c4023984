gods:
  - id: zeus
    name: Zeus
    color: "#ffe27a"
    icon: {image: images/descent/screens.atlas, animation: daylight}
    greetings: ["You are one of mine, surely. Most people are."]
boons:
  - id: forkedBlow
    name: Forked Blow
    gods: [zeus]
    text: Quick attacks send lightning to another enemy, for {leap.amount} damage.
    triggers:
      - id: leap
        on: {hit: {via: attack}}
        cooldown: 0.3
        publish:
          hitArea: {source: $self, faction: $self.faction, except: $other, x: $x, y: $y, radius: 4,
                    maxTargets: 1, amount: 4 + 4 * $stacks, via: forkedBlow}
