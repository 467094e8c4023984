speakers:
  - {id: boatman, name: The Boatman, pitch: 0.7}
lines:
  - speaker: boatman
    when: not has.fare
    text: "No fare, no ferry. Try the cellar, and press {key:attack} at what moves."
    set: met.boatman
    end: incomplete
  - speaker: boatman
    text: That will do. Are you ready?
    choices:
      - {text: Take it., goto: paid}
      - {text: Not yet., end: incomplete}
  - id: paid
    speaker: boatman
    text: Then you row.
    publish: [{takeItem: {itemId: fare}}, {giveItem: {itemId: oar}}]
