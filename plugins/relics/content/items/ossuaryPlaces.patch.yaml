loot:
  - {id: ossuaryTrial, drops: [{itemId: khionesComb}]}
  - {id: ossuarySecret, drops: [{itemId: fennelStalk}]}
