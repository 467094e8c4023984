# The Spirit gives one thing.
room:
  layout: ["......"]
  entryPoints: [{id: start, x: 1, y: 0}]
  npcSpawns: [{npcId: descentSpirit, x: 2, y: 0}]
steps:
  - wait: 0.5
  - press: interact
  - choose: 1
  - readOn: true
  - expect: {giveItem: {itemId: healthPotion, count: 2}}
  - wait: 0.5
  - reload: true
  - wait: 0.5
  - press: interact
  - expect: {dialogueLine: {text: {contains: all that I had}}}
