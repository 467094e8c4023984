# The Sage lends one thing, and offers to deepen no boon where there is none.
room:
  layout: ["......"]
  entryPoints: [{id: start, x: 1, y: 0}]
  npcSpawns: [{npcId: descentSage, x: 2, y: 0}]
steps:
  - wait: 0.5
  - press: interact
  - choose: 1
  - expect: {dialogueLine: {text: {contains: in pencil}}}
  - readOn: true
  - expect: {giveRerolls: {count: 2}}
  - wait: 0.5
  - reload: true
  - wait: 0.5
  - press: interact
  - expect: {dialogueLine: {text: {contains: One loan}}}
