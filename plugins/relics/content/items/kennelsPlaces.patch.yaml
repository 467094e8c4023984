loot:
  - {id: kennelsTrial, drops: [{itemId: phaethonsRein}]}
  - {id: kennelsSecret, drops: [{itemId: echosShell}]}
