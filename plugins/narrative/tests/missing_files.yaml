# Whoever waits for a dialogue or cutscene that does not exist is answered at once.
plugins: [narrative]
steps:
  - publish: {startDialogue: {dialogueId: nowhere}}
  - expect: {dialogueFinished: {dialogueId: nowhere, complete: false}}
  - publish: {startCutscene: {cutsceneId: nowhere}}
  - expect: {cutsceneFinished: {cutsceneId: nowhere, complete: false}}
  - problem: dialogues/nowhere.yaml is missing
  - problem: cutscenes/nowhere.yaml is missing
  - noState: {pause: {}}
