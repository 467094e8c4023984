themes:
  - id: crypt
    tiles: images/tiles/crypt.atlas
    ambient: "#a2a2bc"
    weights: &mostlyPlain
      floor: [9, 9, 9, 9, 1, 1, 1, 1]
      wall_face: [3, 3, 3, 1, 1, 1]
    wallExit: door
    floorExit: stairs
    sconce: torch
    sconceSpacing: 6
  - id: library
    tiles: images/tiles/library.atlas
    ambient: "#9c98a8"
    weights: *mostlyPlain
    wallExit: door
    floorExit: stairs
    sconce: torch
    sconceSpacing: 6

exitLooks:
  - {id: door, open: doorOpen, shut: doorShut}
  - {id: stairs, open: stairsOpen, shut: stairsShut}
  - {id: bookshelf, open: bookshelfOpen, shut: bookshelf}
