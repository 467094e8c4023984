# With nobody to hunt it neither moves nor attacks.
plugins: [cerberus]
room: {layout: [".......", ".......", ".......", ".......", "......."]}
steps:
  - publish: {spawnEntity: {entity: $hound, kind: cerberus, x: 3, y: 2}}
  - {never: {playSound: {}}, for: 10}
  - state: {position: {entity: $hound, x: 3, y: 2}}
  - state: {sprite: {entity: $hound, tag: body, animation: body_idle}}
