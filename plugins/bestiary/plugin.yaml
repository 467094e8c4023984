id: bestiary
version: 1.1.0
description: A book of the creatures that the player has met, and who it was that killed them.
script: scripts/main.lua
optionalContent: [bestiary]
settings:
  image: images/bestiary/book.atlas # page, field and ribbon
  title: Bestiary # empty for no entry in the pause menu
  count: "{met} of {all}"
  unknown: "? ? ?"
  unmet: You have not met it yet.
  slain: "Slain: {count}"
  noted: "Bestiary: {name}" # once the fight in which it was first met is over
  killedBy: "Killed by {name}." # for an entry with no `cause`
  hint: "{key:up}/{key:down} choose  {key:cancel} back"
  colors: {text: "#f0e8d2", faint: "#a397ad", accent: "#f2c464", shade: "#0b0912c8", unmet: "#000000c0"}
