# A price rises with the number carried, so the dear wares stay in the satchel, spent.
# triggers/descentShop.yaml gives what they stand for.
items:
  - id: descentVotive
    name: Votive Tablet
    kind: treasure
    texture: &art images/descent/visitors.atlas
    animation: votive
    limit: 5
    summary: Each brings one boon, as you leave the shop.
    description: The god's name has been left blank. The next will cost more.
  - id: descentPomegranate
    name: Pomegranate
    kind: treasure
    texture: *art
    animation: fruit
    limit: 5
    summary: Each deepens one boon, as you leave the shop.
    description: You keep the rind. The next will cost more.
  - id: descentKnucklebone
    name: Knucklebone
    kind: instant
    texture: *art
    animation: knucklebone
    color: "#d9cfbb"
    summary: Gives one more reroll of the boons on offer.
    description: He says that it came from a sheep.
    use: {publish: giveRerolls}

shops:
  - id: descent
    title: Travelling Merchant
    greeting: The prices include the stairs.
    wares:
      - {id: healthPotion, price: 25}
      - {id: descentVotive, price: [100, 150, 210, 280, 360]}
      - {id: descentPomegranate, price: [70, 105, 150, 200, 260], when: descent.boons > 0}
      - {id: swordUpgrade, price: &tiers [70, 120, 180], when: descent.weapon == 'sword'}
      - {id: knifeUpgrade, price: *tiers, when: descent.weapon == 'knife'}
      - {id: bowUpgrade, price: *tiers, when: descent.weapon == 'bow'}
      - {id: spearUpgrade, price: *tiers, when: descent.weapon == 'spear'}
      - {id: hammerUpgrade, price: *tiers, when: descent.weapon == 'hammer'}
      - {id: descentKnucklebone, price: 20}
      - {id: shieldPotion, price: 30}
      - {id: strengthPotion, price: 25}
      - {id: freezeBomb, price: 25}
