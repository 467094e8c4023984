# With the sisters away there is no entrance, so it is still to come when they return.
plugins: [player, narrative, facts]
room: ossuaryCoven
steps:
  - never: startCutscene
  - noState: {fact: {tag: met.coven}}
