# Hecate changes the gift for one of the other two, once.
room:
  layout: ["......"]
  entryPoints: [{id: start, x: 1, y: 0}]
  npcSpawns: [{npcId: descentHecate, x: 2, y: 0}]
steps:
  - publish: {giveItem: {itemId: areaSpell}}
  - wait: 0.5
  - press: interact
  - choose: 2
  - readOn: true
  - state: {itemHeld: {tag: lastStand}}
    within: 1
  - noState: {fact: {tag: has.areaSpell}}
    within: 1
  - wait: 0.5
  - reload: true
  - wait: 0.5
  - press: interact
  - expect: {dialogueLine: {text: {contains: You have chosen}}}
