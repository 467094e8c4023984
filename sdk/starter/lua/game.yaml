# The shipped game with this plugin in it: katabasis --game game.yaml
extends: default
pluginDirs: [.]
plugins:
  my-plugin: true
