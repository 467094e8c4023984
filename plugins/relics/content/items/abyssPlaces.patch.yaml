loot:
  - {id: abyssTrial, drops: [{itemId: waxWings}]}
  - {id: abyssPuzzle, drops: [{itemId: anvilHorn}]}
  - {id: abyssSecret, drops: [{itemId: nessusShirt}]}
