speakers:
  - {id: owl, name: The Owl, pitch: 1.3}
lines:
  - speaker: owl
    when: myPlugin.solved
    text: One riddle, one prize. When you next come by, I shall have flown.
    end: complete
  - speaker: owl
    text: The more of me you take, the more you leave behind. What am I?
    choices:
      - {text: Steps., goto: right}
      - {text: Coins.}
  - speaker: owl
    text: You have been talking to the merchant. Think again.
    end: incomplete
  - id: right
    speaker: owl
    text: And all of yours lead down. Take this for the way.
    set: myPlugin.solved
    publish: {giveItem: {itemId: healthPotion}}
