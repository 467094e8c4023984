extends: default
plugins:
  cerberus: false
