id: quests
version: 1.1.0
description: Tells the player what to do next, from the facts of the story.
library: quests

# The objectives are content, under quests/.
settings:
  announcement: "New objective: {text}" # empty for none
  sound: sounds/quests/objective.wav
  delay: 0.5 # seconds of free play before a new objective is announced
