bestiary:
  - id: wardLamp
    name: Ward Lamp
    image: images/creatures/wardLamp.atlas
    order: 190
    lore: Lit at a graveside, so that no harm should come to whoever lay there. It has been moved since, and nobody has told the flame.
    advice: Follow the thread of light and knock the lamp over. Until then, what it wards takes a fifth.
