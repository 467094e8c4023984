speakers:
  - {id: ferryman, name: The Ferryman}
lines:
  - speaker: ferryman
    text: Nobody crosses for nothing. Will you owe me the fare?
    choices:
      - {text: I will.}
      - {text: Not today., end: incomplete}
  - speaker: ferryman
    text: Then listen. The river knows your name now.
