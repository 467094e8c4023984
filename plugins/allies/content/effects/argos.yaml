effects:
  # Gentler and shorter than `slow`, which one dog could keep on a boss for the whole fight.
  - id: hamstrung
    name: Hamstrung
    base: slow
    seconds: 1.5
    modifiers: [{id: speed, stat: move_speed, factor: 0.6}]
