rewards:
  - id: shop
    name: The Merchant
    icon: {image: &art images/descent/visitors.atlas, animation: shop}
    color: "#7bbd45"
    doors: [other, rest]
    fromDepth: 3
    weight: 1.2
    fight: false
    npcs: [descentMerchant]
  - id: meeting
    name: A familiar face, with a gift
    icon: {image: *art, animation: meeting}
    color: "#6db4f2"
    fromDepth: 2
    weight: 1.2
    fight: false
    npcs: [descentSage, descentHecate, descentSinger, descentSpirit]
