# One greeting, the first whose conditions hold, and then the shop.
speakers:
  - {id: merchant, name: Travelling Merchant, atlas: images/portraits.atlas, animation: merchant, color: "#7bbd45", pitch: 0.95}
  - {id: hero, name: You, atlas: images/portraits.atlas, animation: hero, color: "#f2bf47"}
lines:
  - speaker: merchant
    when: not completed.merchant
    text: A customer! With a pulse! And, dare I hope, a purse?
    goto: meeting
  - speaker: merchant
    when: defeated.demon
    text: They are all crossing, and taking their coins with them. You have ruined me. Well done.
    goto: shop
  - speaker: merchant
    when: opened.abyss
    text: The Abyss, is it? Take the good flask. I hate to lose a regular.
    goto: shop
  - speaker: merchant
    when: defeated.coven
    text: No more coven. They bought a lot of candles, but I never liked how they looked at my bones.
    goto: shop
  - speaker: merchant
    when: defeated.cerberus
    text: You got past the dog! I have three left sandals he never gave back.
    goto: shop
  - speaker: merchant
    text: Back, and in one piece. I can help you keep it that way.
    goto: shop

  - id: meeting
    speaker: hero
    text: Who comes to the underworld to sell things?
  - speaker: merchant
    text: Everyone arrives with a coin in their mouth, friend. I am amazed that I have no rivals.

  - id: shop
    speaker: merchant
    text: Potions for the flesh, an edge for the bronze. Have a look.
    publish: {openShop: {shopId: merchant}}
