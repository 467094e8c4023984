bestiary:
  - id: rat
    name: Rat
    image: images/rat.atlas
    order: 100
    cause: Bitten by a Rat.
    lore: They came down with the grain that is left on graves, and saw no reason to go back.
    advice: Step out of its lane. A miss leaves it stunned.
  - id: spider
    name: Spider
    image: images/spider.atlas
    order: 105
    cause: Shot by a Spider.
    lore: It learned its trade from the Fates, by watching through a crack. It keeps its distance, as they do.
    advice: It needs to see you. Go from pillar to pillar, and corner it.
  - id: skeletonWarrior
    name: Skeleton Warrior
    image: images/skeletonWarrior.atlas
    order: 180
    cause: Cut down by a Skeleton Warrior.
    lore: With his name went all that he was fighting for. The drill remains.
    advice: Step back as it raises its sword, or break the blow with a heavy attack.
  - id: necromancer
    name: Necromancer
    image: images/necromancer.atlas
    order: 200
    cause: Struck down by a Necromancer.
    lore: The nameless will answer to anything. He has only to whistle.
    advice: Kill it before what it raises. A heavy attack breaks its chant.
