# The Old Sage's first talk runs to its end by confirm alone; a later one waits on a choice.
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 13, y: 22}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: tutorial_guide}}
  # Two presses a page: one to finish the typing, one to move on.
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - press: confirm
  - expect: {dialogueFinished: {dialogueId: tutorial_guide, complete: true}}
  - expect: {npcInteractionFinished: {npcId: tutorialGuide}}
  - state: {fact: {tag: completed.tutorialGuide}}

  # Closing a dialogue at a choice leaves it incomplete.
  - press: interact
  - expect: {startDialogue: {dialogueId: tutorial_guide}}
  - press: cancel
  - expect: {dialogueFinished: {dialogueId: tutorial_guide, complete: false}}
