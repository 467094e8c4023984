# Tantalus asks for this in dialogues/tantalus.yarn.
quests:
  - id: mouthful
    title: A mouthful
    summary: Tantalus has not eaten for some time. He would like a fig, with honey.
    when: met.tantalus
    stages:
      - {text: Find the fig that fell west of the Gullet., until: has.windfallFig or tantalusFed}
      - {text: Fetch honey from south of the Blank Stones., until: has.honeycomb or tantalusFed}
      - {text: Bring Tantalus his supper., until: tantalusFed}
    publish: [{giveItem: {itemId: gold, count: 40}}]
