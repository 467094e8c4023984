# A weapon that is found can be chosen, also after loading, and puts its upgrade on sale.
plugins: [items, player]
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
  - wait: 0.2
  - press: weapon4
  - press: weapon5
  - never: {weaponChanged: {}}
    for: 0.1
  - publish: {openShop: {shopId: merchant}}
  - expect: {browsing: {itemId: healthPotion}}
  - press: up
  - expect: {browsing: {itemId: bowUpgrade}}
  - press: cancel
  - publish: [{giveItem: {itemId: spear}}, {giveItem: {itemId: hammer}}]
  - wait: 0.2
  - press: weapon4
  - expect: {weaponChanged: {weapon: spear}}
  - reload: true
  - wait: 0.2
  - press: weapon5
  - expect: {weaponChanged: {weapon: hammer}}
  - publish: {openShop: {shopId: merchant}}
  - expect: {browsing: {itemId: healthPotion}}
  - press: up
  - expect: {browsing: {itemId: hammerUpgrade}}
  - press: up
  - expect: {browsing: {itemId: spearUpgrade}}
