extends: default
plugins:
  cerberus: {health: 400}
