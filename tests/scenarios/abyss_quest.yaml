# Tantalus asks, is fed once, and has more to say after the kitchen and after the Demon.
plugins: [allies, breakables, facts, items, narrative, npcs, player, quests]
room: abyss3
steps:
  - publish: {moveEntity: {entity: $player, x: 21.2, y: 12}}
  - wait: 0.2
  - press: interact
  - choose: Nobody should go hungry for this long.
  - choose: What else is down here?
  - readOn: true
  - expect: {npcInteractionFinished: {npcId: tantalus, completed: false}}
  - state: {objective: {text: {contains: Find the fig}}}
    within: 1

  - publish: {enterRoom: {roomId: abyssWindpipe}}
  - wait: 0.2
  - publish: {moveEntity: {entity: $player, x: 40, y: 10}}
  - wait: 0.2
  - press: interact
  - state: {objective: {text: {contains: Fetch honey}}}
    within: 3

  - publish: {enterRoom: {roomId: abyssTooth}}
  - wait: 3
  - publish: {moveEntity: {entity: $player, x: 13, y: 7.2}}
  - wait: 0.2
  - press: interact
  - choose: 2
  - readOn: true
  - state: {objective: {text: Bring Tantalus his supper.}}
    within: 1

  - publish: {enterRoom: {roomId: abyss3}}
  - wait: 3
  - publish: {moveEntity: {entity: $player, x: 21.2, y: 12}}
  - wait: 0.2
  - press: interact
  - choose: Give him the fig and all the honey.
  - readOn: true
  - expect: {giveItem: {itemId: gold, count: 40}}
  - state:
      - fact: {tag: quest.mouthful.done}
      - fact: {tag: has.strengthPotion}
      - fact: {tag: has.shieldPotion}
    within: 1
  - noState: [{fact: {tag: has.windfallFig}}, {fact: {tag: has.honeycomb}}]

  - publish: [{setFact: {name: defeated.demon}}, {setFact: {name: seen.kitchen}}]
  - wait: 0.6
  - press: interact
  - choose: 1
  - readOn: true
  - expect: {dialogueLine: {text: {contains: It has stopped}}}
  - expect: {dialogueLine: {text: {contains: You smell of bread}}}
  - never: giveItem
