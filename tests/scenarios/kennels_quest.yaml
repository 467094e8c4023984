# The Houndkeeper's errand from end to end, and her news of the boss.
plugins: [player, levers, npcs, narrative, items, breakables, facts, quests]
room: kennels1
steps:
  - publish: {moveEntity: {entity: $player, x: 5, y: 5}}
  - wait: 3
  - press: interact
  - choose: I will be as quick as I can.
  - choose: I will fetch them.
  - choose: 1
  - readOn: true
  - state: [{objective: {text: {contains: Find his rope}}}, {itemHeld: {tag: healthPotion}}]
    within: 1

  - publish: {enterRoom: {roomId: kennelsCourse}}
  - wait: 0.2
  - publish: {moveEntity: {entity: $player, x: 38, y: 12}}
  - wait: 0.2
  - press: interact
  - state: {objective: {text: {contains: Find his blanket}}}
    within: 3
  - publish: {enterRoom: {roomId: kennelsPens}}
  - wait: 0.2
  - publish: {moveEntity: {entity: $player, x: 21, y: 11}}
  - wait: 0.2
  - press: interact
  - state: {objective: {text: {contains: Take both}}}
    within: 3

  - publish: {enterRoom: {roomId: kennels5}}
  - wait: 0.2
  - publish: {moveEntity: {entity: $player, x: 7.5, y: 15}}
  - wait: 3
  - press: interact
  - choose: Lay them by his gate.
  - readOn: true
  - expect: {giveItem: {itemId: gold, count: 40}}
  - state: [{fact: {tag: quest.goodDog.done}}, {fact: {tag: houndBedAtGate}}]
  - noState: [{fact: {tag: has.tugRope}}, {fact: {tag: has.pupBlanket}}]

  - publish: {setFact: {name: defeated.cerberus}}
  - wait: 0.3
  - press: interact
  - readOn: true
  - expect: {dialogueLine: {text: {contains: You said that you would be quick}}}
  - choose: 1
  - readOn: true
  - never: {giveItem: {itemId: gold}}
