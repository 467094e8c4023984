id: quests
version: 1.1.0
description: Follows quests through their stages, tells the player what to do next, and keeps the journal.
library: quests
provides: {facts: [quest.*]}

# Quests and objectives are content, under quests/.
settings:
  announcement: "New objective: {text}" # empty for none
  sound: sounds/quests/objective.wav
  delay: 0.5 # seconds of free play before a new objective is announced
  counted: "{text} ({count} of {of})"
  completion: "Quest complete: {title}" # empty for none
  completionSound: sounds/quests/complete.wav
  journal:
    image: images/quests/journal.atlas # page, rule and ribbon
    title: Journal # empty for no entry in the pause menu
    open: OPEN
    done: DONE
    others: Other matters # the objectives that belong to no quest
    empty: Nobody has asked anything of you yet.
    hint: "{key:up}/{key:down} choose  {key:cancel} back"
    colors: {text: "#f0e8d2", faint: "#a397ad", accent: "#f2c464", shade: "#0b0912c8"}
