# The Old Sage teaches by topic, and is marked while he has something new to say.
room: selection
steps:
  - state: {sprite: {tag: news}}
    within: 1
  - publish: {moveEntity: {entity: $player, x: 13, y: 22}}
  - wait: 0.2
  - press: interact
  - expect: {startDialogue: {dialogueId: tutorial_guide}}
  - choose: How to fight.
  - readOn: true
  - expect: {dialogueLine: {text: "What else?"}}
  - choose: Only where to go.
  - readOn: true
  - expect: {dialogueFinished: {dialogueId: tutorial_guide, complete: true}}
  - expect: {npcInteractionFinished: {npcId: tutorialGuide}}
  - state: {fact: {tag: completed.tutorialGuide}}

  # Closing a dialogue at a choice leaves it incomplete.
  - press: interact
  - expect: {startDialogue: {dialogueId: tutorial_guide}}
  - press: cancel
  - expect: {dialogueFinished: {dialogueId: tutorial_guide, complete: false}}
