items:
  - id: swordUpgrade
    name: Tempered Sword
    kind: upgrade
    texture: images/items/icons.atlas
    limit: 3
    summary: +20% sword damage a tier.
    description: Heated in the Phlegethon and quenched in the Styx.
    bonus: {weapon: sword, damage: 0.2}

  - id: knifeUpgrade
    name: Whetted Knife
    kind: upgrade
    texture: images/items/icons.atlas
    limit: 3
    summary: +20% knife damage a tier.
    description: Ground on the stone of Sisyphus, as it went by.
    bonus: {weapon: knife, damage: 0.2}

  - id: bowUpgrade
    name: Restrung Bow
    kind: upgrade
    texture: images/items/icons.atlas
    limit: 3
    summary: +20% bow damage a tier.
    description: Strung with an offcut from the Fates. Nobody was using it.
    bonus: {weapon: bow, damage: 0.2}

shops:
  - id: merchant
    title: Travelling Merchant
    greeting: No credit. My customers so rarely come back.
    wares:
      - {id: healthPotion, price: 15}
      - {id: shieldPotion, price: 25}
      - {id: speedPotion, price: 12}
      - {id: strengthPotion, price: 20}
      - {id: freezeBomb, price: 25}
      - {id: swordUpgrade, price: [50, 110, 190]}
      - {id: knifeUpgrade, price: [45, 100, 180]}
      - {id: bowUpgrade, price: [45, 100, 180]}
