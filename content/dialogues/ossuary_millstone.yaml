# At the end of rooms/ossuaryMill.yaml.
lines:
  - text: The stone has two handprints worn into it, a finger deep. Headstones go in on one side. What comes out on the other glitters, and is very nearly a sound.
  - speaker: hero
    text: They grind the names off, and put them in sacks. It does not even have to chew.
  - text: The shaft has no pusher. A slate says, "Will not come. Sent to the Yard."
