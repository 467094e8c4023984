# Whoever already has both things settles the errand at the first meeting.
plugins: [player, levers, npcs, narrative, items, facts, quests]
room: kennels1
steps:
  - publish:
      - giveItem: {itemId: pupBlanket}
      - giveItem: {itemId: tugRope}
      - moveEntity: {entity: $player, x: 5, y: 5}
  - wait: 3
  - press: interact
  - choose: He is in my way.
  - choose: I have them here.
  - choose: 2
  - readOn: true
  - state: [{itemHeld: {tag: gold, count: 40}}, {itemHeld: {tag: freezeBomb}}]
    within: 1
  - noState: {fact: {tag: houndBedAtGate}}
