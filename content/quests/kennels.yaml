# The Houndkeeper asks for this in dialogues/houndkeeper.yarn.
quests:
  - id: goodDog
    title: A good dog
    summary: Cerberus no longer knows his name. The Houndkeeper thinks that he may still know his things.
    when: houndThingsAsked
    stages:
      - text: Find his rope in the Puppy Course, off the Weavers' Gallery.
        until: has.tugRope or houndThingsGiven
      - text: Find his blanket in the Sorting Pens, off the Brood Cistern.
        until: has.pupBlanket or houndThingsGiven
      - text: Take both to the Houndkeeper, in the Kennels' first room or in her hall.
        until: houndThingsGiven
    publish: [{giveItem: {itemId: gold, count: 40}}]
