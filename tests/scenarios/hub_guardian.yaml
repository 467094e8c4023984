# The Guardian wakes only after the Spirit, once, and with no dialogue. His seal stays shut.
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 20, y: 22}}
  - wait: 0.2
  - press: interact
  - expect: {showStatus: {text: {contains: Cold stone}}}
  - never: {npcInteractionStarted: {}}

  - publish: {moveEntity: {entity: $player, x: 20, y: 17}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: wandering_spirit}}
  - press: cancel
  - expect: {startCutscene: {cutsceneId: spirit_shows_the_way}}
  - press: cancel
  - expect: {npcInteractionFinished: {npcId: wanderingSpirit}}

  - publish: {moveEntity: {entity: $player, x: 20, y: 22}}
  - wait: 0.2
  - press: interact
  - expect: {startCutscene: {cutsceneId: guardian_wakes}}
  - expect: {npcInteractionFinished: {npcId: sealedGuardian}}
    within: 30
  - noState: {fact: {tag: opened.abyss}}
  - wait: 0.2
  - press: interact
  - expect: {showStatus: {text: {contains: keeps his watch}}}
  - never: {npcInteractionStarted: {}}
