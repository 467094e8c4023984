# He teaches by topic. Later talks open on the story so far, and one choice leads into ledger.yarn.
speakers:
  - {id: sage, name: Old Sage, atlas: images/portraits.atlas, animation: sage, color: "#6db4f2", pitch: 0.8}
  - {id: hero, name: You, atlas: images/portraits.atlas, animation: hero, color: "#f2bf47"}
lines:
  - speaker: sage
    when: not completed.tutorialGuide
    text: You are breathing. Do it quietly, please. This is a library.
    goto: errand

  - speaker: sage
    when: defeated.demon
    text: Every page is full again. I shall have to dust.
    goto: ask
  - speaker: sage
    when: opened.abyss
    text: I heard the seal go. So did everything under it.
    goto: ask
  - speaker: sage
    when: defeated.coven
    text: The Ossuary has gone quiet. The good kind of quiet.
    goto: ask
  - speaker: sage
    when: defeated.cerberus
    text: The howling has stopped. I read a whole page this morning. It was blank, but still.
    goto: ask
  - speaker: sage
    text: Still breathing. Good. It is a hard habit to take up again.

  - id: ask
    speaker: sage
    text: What do you need?
    choices:
      - {text: Teach me., goto: more}
      - {text: "Where should I go?", goto: advice}
      - {text: "Am I in your books?", goto: Ledger}
      - {text: Farewell., goto: farewell}

  - id: errand
    speaker: hero
    text: My sister died in spring. By harvest her name was gone from the grave. Then from me. Then her face.
  - speaker: sage
    text: We keep every name here. Kept. A Demon in the deep is eating them, and my books are going blank.
  - speaker: sage
    text: The ferryman calls the dead by name. Without one she cannot cross, and she cannot rest.
  - speaker: hero
    text: She kept bees. That is all I have left. Tell me how to get the rest back.

  - id: lesson
    speaker: sage
    text: You go down and take it. What do you need to know?
    choices: &topics
      - {text: Only where to go., goto: advice}
      - {text: How to stay alive., goto: moving}
      - {text: How to fight., goto: fighting}
      - {text: Who else is here., goto: neighbours}
  - {id: more, speaker: sage, text: "What else?", choices: *topics}

  - id: moving
    speaker: sage
    text: "Feet first. Walk with {key:up} {key:left} {key:down} {key:right}. Dash with {key:dash}: for that one breath, nothing can touch you."
  - speaker: sage
    text: "Open your inventory with {key:inventory}. Choose a potion with {key:cyclePotion} and use it with {key:usePotion}. In that order, ideally."
  - speaker: sage
    text: "Wounds go with you, even through a death. This room mends them, and so do the springs below. And {key:pause} will pause the world. I have often wished for that."
    goto: more

  - id: fighting
    speaker: sage
    text: "Strike quickly with {key:attack}, or hard with {key:heavyAttack}. The heavy attack is slow, but it breaks a lesser foe's wind-up. A mouse or a right stick aims both."
  - speaker: sage
    text: "The sword ({key:weapon1}) is for crowds. The knife ({key:weapon2}) is for the brave. The bow ({key:weapon3}) is for those who have met the brave."
    goto: more

  - id: neighbours
    speaker: sage
    text: The merchant, south along the carpet, sells potions and better weapons. Count your change.
  - speaker: sage
    text: "Hecate, with the torches, lends one gift at a time. Call on it with {key:ability}. Be polite."
  - speaker: sage
    text: "Press {key:interact} to talk, to pick things up and to go through doors. Three bookshelves on the north wall are doors: the Kennels in the middle, the Ossuary to the west, the Abyss to the east."
    goto: more

  # The first line from here whose conditions hold is the next thing to do.
  - id: advice
    speaker: sage
    when: defeated.demon
    text: Now go home. Grow old. Come back when it is your turn, and not before.
    end: complete
  - speaker: sage
    when: opened.abyss
    text: The east shelf is open, and the Demon is under it. Spend your gold first. It is no use to you eaten.
    end: complete
  - speaker: sage
    when: [defeated.cerberus, not defeated.coven]
    text: Take the west shelf. A coven is raising the nameless there. Three sisters. Choose which to silence first; the others will take it personally.
    end: complete
  - speaker: sage
    when: [defeated.coven, not completed.wanderingSpirit]
    text: Only the Abyss is left, and the Guardian has sealed it. Ask the Spirit how to wake him. She drifts across the hall from Hecate.
    end: complete
  - speaker: sage
    when: [defeated.coven, not completed.sealedGuardian]
    text: Only the Abyss is left. Wake the Guardian by the east shelf. He is the tall one.
    end: complete
  - speaker: sage
    when: defeated.coven
    text: The hound and the coven are down, and the Guardian gave his word. Go to the east shelf.
    end: complete
  - speaker: sage
    text: Begin with the middle shelf. Cerberus has lost his own name, and it has driven him mad. He was a good dog.
  - speaker: sage
    when: not completed.wanderingSpirit
    text: And speak to the Spirit, across the hall from Hecate. Nobody does.
    end: complete
  - id: farewell
    speaker: sage
    text: Go carefully. I would rather not shelve you yet.
