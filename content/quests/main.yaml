quests:
  - id: name
    title: Her name
    summary: A Demon has eaten your sister's name, and without it she cannot cross. She kept bees.
    priority: 100
    stages: [{until: named.sister}]

# One of these holds at a time, but that the first can be passed over. Each gives way to any later step, so that a game with a plugin
# switched off is never told to do what it cannot.
objectives:
  - id: sage
    text: Speak to the Old Sage.
    when: [not completed.tutorialGuide, not seen.kennels, not seen.ossuary]
    priority: 100
    quest: name
  - id: kennels
    text: Take the middle bookshelf to the Kennels.
    when: [not seen.kennels, not seen.ossuary]
    priority: 99
    quest: name
  - id: cerberus
    text: Find Cerberus, deep in the Kennels.
    when: [seen.kennels, not cleared.kennels, not seen.ossuary]
    priority: 100
    quest: name
  - id: ossuary
    text: Take the west bookshelf to the Ossuary.
    when: [cleared.kennels, not seen.ossuary]
    priority: 100
    quest: name
  - id: coven
    text: Break the coven, deep in the Ossuary.
    when: [seen.ossuary, not defeated.coven]
    priority: 100
    quest: name
  - id: spirit
    text: Ask the Wandering Spirit how to wake the Guardian.
    when: [defeated.coven, not completed.wanderingSpirit, not opened.abyss]
    priority: 100
    quest: name
  - id: guardian
    text: Go to the Guardian, by the east bookshelf.
    when: [defeated.coven, completed.wanderingSpirit, not opened.abyss]
    priority: 100
    quest: name
  - id: abyss
    text: Take the east bookshelf to the Abyss.
    when: [opened.abyss, not seen.abyss]
    priority: 100
    quest: name
  - id: demon
    text: Take back your sister's name from the Demon.
    when: [seen.abyss, not named.sister]
    priority: 100
    quest: name
