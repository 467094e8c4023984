triggers:
  - id: descentVotive
    on: {itemBought: {itemId: descentVotive}}
    publish: offerBoons
  - id: descentPomegranate
    on: {itemBought: {itemId: descentPomegranate}}
    publish: {offerBoons: {deepen: true, rarity: rare}}
