# Once he has been met, the Sage mentions the stair, and only once.
room:
  layout: ["......"]
  entryPoints: [{id: start, x: 1, y: 0}]
  npcSpawns: [{npcId: tutorialGuide, x: 2, y: 0}]
steps:
  - wait: 0.5
  - press: interact
  - choose: Only where to go.
  - readOn: true
  - wait: 0.5
  - publish: &remark {startDialogue: {dialogueId: sage_remarks}}
  - expect: {dialogueLine: {text: {contains: stair in the south hall}}}
  - readOn: true
  - publish: *remark
  - readOn: true
  - publish: *remark
  - never: {dialogueLine: {text: {contains: stair in the south hall}}}
