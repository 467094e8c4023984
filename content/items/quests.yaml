items:
  - id: boneKey
    name: Bone Key
    texture: images/items/relics.atlas
    color: "#f0e8d2"
    summary: Somewhere, a lock is waiting
    description: Carved from a finger, and it still beckons.

  - id: lyre
    name: Lyre
    texture: images/items/relics.atlas
    summary: Someone must be missing this
    description: Dropped by one who looked back. It has stayed in tune.
