items:
  - {id: fare, name: Green Coin, texture: images/ferry.atlas}
  - {id: oar, name: Oar, kind: treasure, texture: images/ferry.atlas, bonus: {maxHealth: 15}}
