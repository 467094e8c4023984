# The Merchant has four relics at first, and one more after Cerberus.
plugins: [items, player, relics, facts, cerberus]
room:
  layout: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  entryPoints: [{id: start, x: 4, y: 4}]
steps:
  - publish:
      - aim: {angle: 0}
      - giveItem: {itemId: gold, count: 160}
  - wait: 0.2
  - publish: {openShop: {shopId: merchant}}
  - expect: {browsing: {itemId: healthPotion}}
  - press: up
  - press: up
  - expect: {browsing: {itemId: talaria}}
  - press: cancel
  - publish: {setFact: {name: defeated.cerberus}}
  - publish: {openShop: {shopId: merchant}}
  - expect: {browsing: {itemId: healthPotion}}
  - press: up
  - press: up
  - expect: {browsing: {itemId: atroposShears}}
  - press: down
  - press: confirm
  - expect: {itemBought: {itemId: damoclesSword, price: 160}}
  - state: {fact: {tag: wears.damoclesSword}}
    within: 0.1
