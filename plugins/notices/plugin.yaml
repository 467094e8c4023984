id: notices
version: 1.1.0
description: Names on screen a plugin that has stopped or been reloaded, and why a reload failed.
library: notices
role: host
headless: true
settings:
  width: 480          # at most, on the canvas
  troubleSeconds: 8   # and longer by the time that it takes to read
  newsSeconds: 2.5
  leaveSeconds: 4     # to press again, in a game that has no menus
  readingSpeed: 30    # characters a second
  colors:
    paper: "#120d1cf2"
    text: "#d9cfbb"
    trouble: "#ff8a70"
    news: "#9fdc8c"
  words:
    stopped: "The plugin {plugin} has stopped"
    reloadFailed: Not reloaded; the game goes on as it was
    reloaded: "Reloaded {plugin}"
    leave: "Press {key:pause} again to leave"
    more: "{count} more to come"
