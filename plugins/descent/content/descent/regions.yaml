regions:
  - id: kennels
    name: The Kennels
    subtitle: They have been let off the chain
    tier: 1
    theme: crypt
    titles: [The Whelping Pens, The Gnawing Floor, The Wet Run, Feeding Time, The Chain Loft,
             The Scratched Door, The Bone Yard, The Long Leash, The Slipped Collar,
             The Empty Bowl, The Buried Things, Walkies]
    budget: 8
    elites: 0.12
    floorTraps: [spikes]
    wallTraps: [dartTrap]
    props:
      sconces: [torch]
      hangings: [chains, leashes, banner]
      lamps: [brazier]
      standing: [cage, cage, trough, bonePile, brokenColumn]
      litter: [bones, skull, straw, straw, straw, pawPrints, rubble, moss, puddle]
      glimmers: [candles]
      centrepieces: [tetherRing, pawMedallion, yardDrain]

  - id: ossuary
    name: The Ossuary
    subtitle: The night shift
    tier: 2
    theme: ossuary
    titles: [The Sorting Floor, The Rib Vault, The Gallery of Knees, The Cold Kiln, The Tally Room,
             The Spare Parts, The Quiet Choir, The Marrow Press, The Odd Socket,
             The Chapel of Elbows, The Lost Property, The Long Lie-In]
    budget: 14
    elites: 0.3
    enemies: {modifiers: [{stat: max_health, factor: 2}, {stat: damage_dealt, factor: 2}]}
    floorTraps: [spikes]
    wallTraps: [dartTrap, flameJet]
    props:
      sconces: [ghostTorch]
      hangings: [covenBanner, chains]
      lamps: [ghostBrazier]
      standing: [skullPile, mourner, mourner, headstones, mealSacks]
      litter: [bones, skull, remains, ashes, rubble]
      glimmers: [candles]
      centrepieces: [boneWheel, boneWheel, ritualCircle]

  - id: abyss
    name: The Abyss
    subtitle: It is hungry again
    tier: 3
    theme: abyss
    titles: [The Second Stomach, The Back Teeth, The Long Swallow, The Bile Pool, The Leavings,
             The Soft Palate, The Gall, The Hiccup, The Aftertaste, The Wrong Way Down,
             The Second Helping, The Heartburn]
    budget: 18
    elites: 0.45
    enemies: {modifiers: [{stat: max_health, factor: 3}, {stat: damage_dealt, factor: 1.75}]}
    floorTraps: [spikes]
    wallTraps: [flameJet]
    props:
      sconces: [eye]
      hangings: [drool]
      lamps: [crystal]
      standing: [fang, fang, stele, bittenStele]
      litter: [bones, skull, bones, pages, rubble, fissure]
      glimmers: [lostName]
      centrepieces: [whorl, milkTeeth]
