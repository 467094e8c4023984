effects:
  - id: burn
    name: Burning
    seconds: 5
    damage: 3
    interval: 1
    damageType: fire
    look: {animation: burn, lift: 0.2, glow: "#ff8a3c90", glowRadius: 2}
    icon: {animation: icon_burn}
    color: "#ff8a3c"
    sound: sounds/combat/burn.wav
  - id: slow
    name: Slowed
    seconds: 3
    modifiers: [{id: speed, stat: move_speed, factor: 0.5}]
    look: {animation: slow, lift: 0}
    icon: {animation: icon_slow}
    color: "#b78cf0"
    sound: sounds/combat/slow.wav
  # Whoever suffers this, or a status that is based on it, does not act either.
  - id: freeze
    name: Frozen
    seconds: 3
    modifiers: [{id: speed, stat: move_speed, factor: 0}]
    look: {animation: frost, lift: 0.35, glow: "#8fd8ff60", glowRadius: 1.5}
    icon: {animation: icon_freeze}
    color: "#8fd8ff"
    sound: sounds/combat/freeze.wav
  # What the behaviour `ward` keeps on those that it protects. Burns and traps get through.
  - id: warded
    name: Warded
    seconds: 3
    modifiers:
      - {id: attack, stat: damage_taken, via: attack, factor: 0.15}
      - {id: heavyAttack, stat: damage_taken, via: heavyAttack, factor: 0.15}
      - {id: item, stat: damage_taken, via: item, factor: 0.15}
    look: {animation: warded, lift: 0.6, glow: "#70e8d880", glowRadius: 3}
    icon: {animation: icon_warded}
    color: "#70e8d8"
