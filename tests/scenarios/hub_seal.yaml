# The seal's cutscene opens the Abyss, even when it is skipped.
room: selection
steps:
  - publish: {startCutscene: {cutsceneId: seal_breaks}}
  - wait: 1
  - noState: {fact: {tag: opened.abyss}}
  - press: cancel
  - state: {fact: {tag: opened.abyss}}
    within: 1
