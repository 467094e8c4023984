# `health` is paid now, and `maxHealth` for the rest of the run. An altar draws its deals by
# `weight` from those whose `when` holds, and no two of one `group`.
deals:
  - id: heartsBlood
    name: Heart's Blood
    text: Choose an epic boon.
    icon: {image: &art images/descent/screens.atlas, animation: daylight}
    group: boon
    weight: 2
    maxHealth: 20
    publish: {offerBoons: {rarity: epic}}
  - id: libation
    name: A Libation
    text: Choose a rare boon, or better.
    icon: {image: *art, animation: daylight}
    group: boon
    health: 30
    publish: {offerBoons: {rarity: rare}}
  - id: redRoots
    name: Red Roots
    text: Deepen a boon by two ranks or more.
    icon: {image: *art, animation: pomegranate}
    weight: 2
    when: descent.boons > 0
    health: 25
    publish: {offerBoons: {deepen: true, rarity: rare}}
  - id: bloodMoney
    name: Blood Money
    text: Take 90 obols and two rerolls.
    icon: {image: *art, animation: obols}
    group: goods
    weight: 1.5
    health: 20
    publish: [{giveItem: {itemId: gold, count: 90}}, {giveRerolls: {count: 2}}]
  - id: ownKnuckles
    name: Your Own Knuckles
    text: Take five rerolls and two potions.
    icon: {image: *art, animation: dice}
    group: goods
    maxHealth: 10
    publish: [{giveRerolls: {count: 5}}, {giveItem: {itemId: healthPotion, count: 2}}]
  - id: quenching
    name: The Quenching
    text: Your weapon gains a tier.
    icon: {image: *art, animation: anvil}
    when:
      - descent.running
      - has.swordUpgrade + has.knifeUpgrade + has.bowUpgrade + has.spearUpgrade + has.hammerUpgrade < 3
    health: 15
    maxHealth: 5
    publish: {giveItem: {itemId: "{descent.weapon}Upgrade"}}
