# The shipped game with this plugin in it: katabasis --game game.yaml
extends: default
pluginDirs: [build/plugins]
plugins:
  lampad: true
