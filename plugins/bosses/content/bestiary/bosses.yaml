bestiary:
  - id: demon
    name: The Demon
    image: images/demon.atlas
    order: 398
    cause: Killed by the Demon.
    lore: It had no name of its own, and thought that one more might do it.
    advice: Leave each mark on the floor, strike as it recovers, and put out any lamp that wards it.
  - id: slimeyBoy
    name: Slimey Boy
    image: images/slimeyBoy.atlas
    order: 399
    lore: What is left of the Demon with the names taken out.
    advice: Its burst grows with the health that it has left. Wound it, and be gone when it swells.
