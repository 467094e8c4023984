steps:
  - letterbox: true
  - camera: npc
  - shake: 0.2
  - caption: Far below, black water turns over in its sleep.
  - set: owes.ferryman
