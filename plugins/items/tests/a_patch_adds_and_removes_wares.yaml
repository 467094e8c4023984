game: patched/game.yaml
plugins: [items, player, rooms]
room:
  layout: ["..."]
  entryPoints: [{id: start, x: 1, y: 0}]
steps:
  - publish: {openShop: {shopId: merchant}}
  - expect: {browsing: {itemId: shieldPotion}}
  - press: up
  - expect: {browsing: {itemId: lyre}}
