# Hecate's gifts rise on her cue, while she is still speaking, and then she offers them.
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 12, y: 18}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: hecate}}
  - never: {startCutscene: {}}
    for: 0.2
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - expect: {dialogueCutsceneCue: {dialogueId: hecate}}
  - expect: {startCutscene: {cutsceneId: hecate_gifts}}
  - never: {dialogueFinished: {}}
  - press: cancel
  - expect: {openShop: {shopId: hecate}}
  - expect: {npcInteractionFinished: {npcId: hecate}}
    within: 8
