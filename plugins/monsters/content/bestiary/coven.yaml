bestiary:
  - id: nameless
    name: The Nameless
    cause: Killed by one of the Nameless.
    image: images/creatures/nameless.atlas
    order: 290
    lore: With no name of its own, it answers to any whistle. It gets up every time, in case this time it is someone it knows.
    advice: Two cuts put one down, and Akko calls more. They all lie down when she does.
  - id: akko
    name: Akko
    cause: Killed by Akko, the Coven's piper.
    image: images/creatures/akko.atlas
    order: 292
    lore: The eldest of the Coven. Her pipes are the shins of a better musician. The dead take the tune for their names, and come.
    advice: Strike while she gets her breath. Her death fells the Nameless, but quickens her sisters.
  - id: mormo
    name: Mormo
    cause: Killed by Mormo, the Coven's drummer.
    image: images/creatures/mormo.atlas
    order: 294
    lore: Nurses used to threaten children with her. She beats the time to which the dead walk down to the Demon, and has never dropped a beat.
    advice: Keep moving, and back off when both bones rise. Once she is dead, her sisters throw her skulls.
  - id: gello
    name: Gello
    cause: Killed by Gello, the Coven's reaper.
    image: images/creatures/gello.atlas
    order: 296
    lore: The youngest, who died unmarried and has been difficult since. She cuts the name off the rest, as one tops a radish.
    advice: Dash past the sickle, and strike while it is stuck. Once she is dead, it guards her sisters.
