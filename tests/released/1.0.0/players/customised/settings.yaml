# Katabasis reads this when it starts. It rewrites it, without your comments, when you
# change a setting. Delete a line to go back to the standard choice.
version: 1
preferences:
  buttons.attack: Y
  buttons.cyclePotion: B
  buttons.dash: "LB RT"
  buttons.heavyAttack: X
  difficulty: harsh
  flashes: off
  keys.attack: K
  keys.dash: LeftShift
  keys.heavyAttack: J
  keys.interact: F
  keys.up: "T Up"
  lampadTemper: fierce
  musicVolume: 80
  pauseOnFocusLoss: off
  screenShake: off
  textSize: large
  textSpeed: fast
