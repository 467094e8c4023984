# Whoever has the fig and the honey already can feed Tantalus at their first meeting.
plugins: [allies, breakables, facts, items, narrative, npcs, player, quests]
room: abyss3
steps:
  - publish: [{giveItem: {itemId: honeycomb}}, {giveItem: {itemId: windfallFig}}]
  - publish: {moveEntity: {entity: $player, x: 21.2, y: 12}}
  - wait: 0.2
  - press: interact
  - choose: I have heard. You earned this.
  - choose: Give him the fig and half. It is her honey.
  - readOn: true
  - state:
      - fact: {tag: quest.mouthful.done}
      - fact: {tag: has.gold, number: 40}
      - fact: {tag: has.healthPotion}
      - fact: {tag: has.speedPotion}
    within: 2
