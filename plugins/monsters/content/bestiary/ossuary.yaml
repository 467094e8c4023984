bestiary:
  - id: spartos
    name: Spartos
    cause: Killed by a Spartos.
    image: images/creatures/spartos.atlas
    order: 210
    lore: Cadmus sowed a dragon's teeth, and these came up armed. They were dead by the afternoon, and have not been told that it is over.
    advice: Dash past his shield and strike from behind. He turns slowly, and lowers it only to thrust.
  - id: torchNymph
    name: Lampad
    cause: Killed by a Lampad.
    image: images/creatures/lampad.atlas
    order: 230
    lore: She carried a torch for Hecate, and took a wrong turning. She mends whatever she finds in the dark, and does not ask whose side it is on.
    advice: Kill her first. She heals the others, but cannot heal herself.
  - id: danaid
    name: Danaid
    cause: Killed by a Danaid.
    image: images/creatures/danaid.atlas
    order: 250
    lore: One of forty-nine brides who took a knife to the wedding. She may stop when the jar is full.
    advice: Break her throw with a heavy blow while she lifts the jar. Quick attacks do half.
  - id: eurynomos
    name: Eurynomos
    cause: Killed by a Eurynomos.
    image: images/creatures/eurynomos.atlas
    order: 260
    lore: It eats the flesh off the dead and leaves the bones tidy. The Ossuary is its work, and you are merely early.
    advice: Leave the mark before it bursts out. Strike while it lies winded.
  - id: lamia
    name: Lamia
    image: images/creatures/lamia.atlas
    order: 280
    lore: She was queen of Libya until Hera took her children, and then her sleep. She has been making up the number from other people's.
    advice: Dash clear when her tail rises. Sidestep her lunge, and strike while she is stunned.
