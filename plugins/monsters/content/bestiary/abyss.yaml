bestiary:
  - id: amphisbaena
    name: Amphisbaena
    cause: Killed by an Amphisbaena.
    image: images/creatures/amphisbaena.atlas
    order: 310
    lore: It has a head at each end, and no back to get behind. The two have never agreed on anything but biting.
    advice: Hit it, and step back when both heads rear. Meet its halves with a heavy sweep of the sword.
  - id: cinder
    name: Cinder of Phlegethon
    cause: Killed by a Cinder of Phlegethon.
    image: images/creatures/cinder.atlas
    order: 320
    lore: A coal that climbed out of the river of fire. It is glad to see anyone, once.
    advice: Lead it among the others and dash clear as it swells. Or use one arrow, since blades do little.
  - id: empusa
    name: Empusa
    cause: Killed by an Empusa.
    image: images/creatures/empusa.atlas
    order: 330
    lore: One leg is bronze, and the other came from an ass. Travellers who were looking at her hair noticed neither.
    advice: Take cover, or dash through her rings. Break her casting with a heavy blow as she lifts her arms.
  - id: ker
    name: Ker
    cause: Killed by a Ker.
    image: images/creatures/ker.atlas
    order: 340
    lore: Her kind go over battlefields, and quarrel about who gets the wounded. The robe was white.
    advice: Do not chase her. Wait until she comes, dash past her claws, and strike while she hangs spent.
  - id: campe
    name: Campe the Jailer
    image: images/creatures/campe.atlas
    order: 350
    lore: Cronus gave her the keys of Tartarus, and Zeus killed her for them. Nobody has come to relieve her.
    advice: Sidestep the sting, and back away from the wings. Strike after a missed swoop, and lead Cinders to her.
