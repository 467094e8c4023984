# The Spirit talks, shows the way, and does so only once.
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 20, y: 17}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: wandering_spirit}}
  - press: cancel
  - expect: {startCutscene: {cutsceneId: spirit_shows_the_way}}
  - expect: {npcInteractionFinished: {npcId: wanderingSpirit}}
    within: 40
  - wait: 0.2
  - press: interact
  - expect: {showStatus: {text: {contains: humming}}}
  - never: {npcInteractionStarted: {}}
