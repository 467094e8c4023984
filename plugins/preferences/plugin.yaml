id: preferences
version: 1.1.0
description: Keeps the player's choices between runs, in settings.yaml.
library: preferences
role: host
headless: true
reloadable: false
settings:
  writeInterval: 1   # seconds; changes that come faster reach the disk together
  messages:
    broken: Your settings file has a mistake in it, so some settings are back to standard.
    noChoice: "Your settings file has '{value}' for {option}, which is none of its choices."
    tooNew: Your settings come from a newer version of the game. Changes will last only until you quit.
    unwritable: Your settings could not be stored. Check that the disk has room and can be written to.
