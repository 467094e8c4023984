bestiary:
  - id: charon
    name: Charon
    cause: Killed by Charon, who then charged for the crossing.
    image: images/creatures/charon.atlas
    order: 400
    lore: He has not had a day off since the first death, nor put up his price. You came down without paying, and he keeps accounts.
    advice: Step out of his lane, and strike while he is aground. Obols and waves have wider gaps further off.
  - id: drownedHand
    name: Drowned Hand
    cause: Killed by a Drowned Hand.
    image: images/creatures/drownedHand.atlas
    order: 402
    lore: It belongs to someone who had no obol and thought the river looked narrow. It is still held out for the fare.
    advice: Its grip slows you, so cut it down early. They all go under when Charon does.
  - id: alecto
    name: Alecto
    cause: Killed by Alecto, the unceasing.
    image: images/creatures/alecto.atlas
    order: 410
    lore: The Fury who punishes anger, and sees no irony in it. It is thought wise to call the three of them the Kindly Ones.
    advice: Step aside from the lash, and back from the whirl. Near death she lands only after a third swoop.
  - id: megaera
    name: Megaera
    cause: Killed by Megaera, the grudging.
    image: images/creatures/megaera.atlas
    order: 412
    lore: The Fury who punishes broken oaths. She carries the torch in order to read the small print.
    advice: No pillar stops her brands. Let her swoop and miss, and strike while she is on the floor.
  - id: tisiphone
    name: Tisiphone
    cause: Killed by Tisiphone, the avenger.
    image: images/creatures/tisiphone.atlas
    order: 414
    lore: The Fury who punishes killing. She has been following your progress with interest, and has had to send for more serpents.
    advice: Her serpents turn slowly, so step aside late. Wound one sister at a time, as each grows worse.
