rewards:
  - id: boon
    name: Boon of {god}
    icon: {image: &art images/descent/screens.atlas, animation: daylight}
    doors: [first, other]
    weight: 3
    boon: true
  - id: greatBoon
    name: Rare boon of {god}, well guarded
    icon: {image: *art, animation: daylight}
    fromDepth: 3
    budget: 1.3
    elites: 0.6
    boon: true
    rarity: rare
  - id: spoils
    name: Rare boon of {god}
    icon: {image: *art, animation: boss}
    doors: [boss]
    boon: true
    rarity: rare
    publish: [{heal: {target: $player, amount: 30}}, giveRerolls]
  - id: pomegranate
    name: "Pomegranate: deepen a boon"
    icon: {image: *art, animation: pomegranate}
    color: "#ff6270"
    fromDepth: 3
    weight: 1.5
    publish: {offerBoons: {deepen: true, rarity: rare}}
  - id: obols
    name: A hundred obols
    icon: {image: *art, animation: obols}
    color: "#f2c464"
    publish: {giveItem: {itemId: gold, count: 100}}
  - id: vigour
    name: "Vigour: 20 more health"
    icon: {image: *art, animation: vigour}
    color: "#ff8a6a"
    publish: {giveItem: {itemId: pomegranateSeed, count: 2}}
  - id: knucklebones
    name: "Knucklebones: three rerolls and a potion"
    icon: {image: *art, animation: dice}
    color: "#d9cfbb"
    weight: 0.6
    publish: [{giveRerolls: {count: 3}}, {giveItem: {itemId: healthPotion}}]
  - id: forge
    name: "Forge: a tier for your weapon"
    icon: {image: *art, animation: anvil}
    color: "#9fd0ff"
    publish: {giveItem: {itemId: "{descent.weapon}Upgrade"}}
  - id: fountain
    name: "Fountain: heals 50"
    icon: {image: *art, animation: fountain}
    color: "#70e8d8"
    doors: [rest]
    fight: false
    publish: {heal: {target: $player, amount: 50}}

rarities:
  - {id: common, name: Common, color: "#d9cfbb", ranks: 1, weight: 66}
  - {id: rare, name: Rare, color: "#6db4f2", ranks: 2, weight: 26}
  - {id: epic, name: Epic, color: "#d58cf5", ranks: 3, weight: 8}
