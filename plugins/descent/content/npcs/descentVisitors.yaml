# The hub's people, as they are met in a run. `descentGiftAt` is one more than the depth of the
# last gift, so that a gift is given once in a chamber, and unset means never.
npcs:
  - {id: descentMerchant, name: Travelling Merchant, atlas: images/npcs/merchant.atlas, animation: idle,
     width: 2, shadow: 0.55, glow: "#ffc87890", dialogueId: descent_merchant}
  - {id: descentSage, name: Old Sage, atlas: images/npcs/sage.atlas, animation: idle,
     width: 1.5, glow: "#6db4f270", dialogueId: descent_sage,
     news: &deeper [descent.tier >= 2, descent.tier >= 3]}
  - {id: descentHecate, name: Hecate, atlas: images/npcs/hecate.atlas, animation: idle,
     width: 2, shadow: 0.5, glow: "#c58cf0b0", facesPlayer: false, dialogueId: descent_hecate,
     news: *deeper}
  - {id: descentSinger, name: the Singer, atlas: images/npcs/singer.atlas, animation: idle,
     width: 1.5, glow: "#b8c8ff70", dialogueId: descent_singer,
     news: *deeper}
  - {id: descentSpirit, name: Wandering Spirit, atlas: images/npcs/spirit.atlas, animation: idle,
     width: 1.5, shadow: 0, glow: "#7de8d8a0", dialogueId: descent_spirit,
     news: *deeper}
