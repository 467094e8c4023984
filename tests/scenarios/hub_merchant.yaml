# The Merchant talks, asks for his shop and lays out his wares, in that order.
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 17, y: 16}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: merchant}}
  - never: {startCutscene: {}}
  - press: cancel
  - expect: {openShop: {shopId: merchant}}
  - expect: {startCutscene: {cutsceneId: merchant_wares}}
  - expect: {npcInteractionFinished: {npcId: merchant}}
    within: 3
