# What the upgrades in items/merchant.yaml leave.
effects:
  - id: keenEdge
    name: Keen
    seconds: 4
    maxStacks: 5
    modifiers: {stat: damage_dealt, weapon: knife, factor: 1.03}
    triggers: {on: hurt, publish: {removeEffect: {target: $self, effect: keenEdge}}}
    look: {image: &art images/items/upgrades.atlas, animation: keen, lift: 0.15}
    icon: {image: *art, animation: icon_keen}
    color: "#52d9c3"
    sound: sounds/items/keen.wav

  # It lasts as long as the flight, and strikes once, where that ends.
  - id: hurled
    name: Hurled
    seconds: 0.2
    look: {image: *art, animation: hurled, lift: 0}
    sound: sounds/items/crash.wav
    triggers:
      every: 0.13
      publish:
        - hitArea: {source: $player, faction: $player.faction, except: $self, x: $x, y: $y,
                    radius: 1.25, amount: 12, knockback: 1, interrupts: true, onePart: true,
                    via: item}
        - playAnimation: {image: *art, animation: crash, x: $x, y: $y}

  - id: aftershock
    name: Aftershock
    seconds: 0.45
    look: {image: *art, animation: rumble, lift: 0}
    icon: {image: *art, animation: icon_rumble}
    sound: sounds/items/rumble.wav
    triggers:
      every: 0.35 # within a lever's `restTime`, or it would undo what the slam has pulled
      publish:
        - hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 3.2, amount: 9,
                    interrupts: true, onePart: true, via: item}
        - playAnimation: {image: *art, animation: aftershock, x: $x, y: $y, seconds: 0.45}
        - shakeCamera: {strength: 0.08}
