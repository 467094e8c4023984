shops:
  - {id: merchant, wares: [{id: lyre, price: 30}, {id: healthPotion, remove: true}]}
