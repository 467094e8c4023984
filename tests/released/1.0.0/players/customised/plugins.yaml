version: 1
games:
  "default":
    "lampad": true
    "minimap": false
