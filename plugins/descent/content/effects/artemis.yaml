effects:
  # Only the sign: the boon puts on the odds, which grow with its rank.
  - id: quarried
    name: Marked
    seconds: 6
    look: {image: &art images/descent/artemis.atlas, animation: mark, lift: 0.3}
    color: "#b8f0c0"
    sound: sounds/descent/artemis/mark.wav
  - id: moonlit
    name: Moonlit
    seconds: 3
    refresh: extend
    modifiers: {stat: critical_chance, add: 1}
    look: {image: *art, animation: moon, lift: 1.15, glow: "#c8f0ff60", glowRadius: 2.5}
    icon: {image: *art, animation: icon_moon}
    color: "#b8f0c0"
    sound: sounds/descent/artemis/moon.wav
  - id: hindFooted
    name: Golden Hind
    seconds: 2.5
    look: {image: *art, animation: antlers, lift: 0.9}
    icon: {image: *art, animation: icon_hind}
    color: "#ffd75a"
    sound: sounds/descent/artemis/hind.wav
