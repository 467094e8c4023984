effects:
  # What the hammer's slam leaves. It stuns only as it begins, and is not renewed, so nobody can be
  # kept stunned. The health keeps it from every boss: the least is a side head of Cerberus, at 125.
  - id: jarred
    name: Jarred
    seconds: 3.5
    refresh: keep
    look: {image: images/weapons.atlas, animation: grit}
    sound: sounds/player/jarred.wav
    triggers:
      when: $self.maxHealth < 125
      publish: {applyEffect: {target: $self, effect: seeingStars}}
  - id: seeingStars
    name: Stunned
    base: freeze
    seconds: 1.4
    look: {animation: stars, lift: 0.85, glow: "#00000000"}
    color: "#f2bf47"
    sound: sounds/player/stars.wav
