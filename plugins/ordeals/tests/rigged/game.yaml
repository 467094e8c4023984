# Door b leads to a trial at depths 2 and 8, and to an altar at 3 and 7. No blow hurts the hero.
extends: default
content: [content]
plugins:
  descent:
    route: {leastChambers: 5, mostChambers: 5}
    hero: {modifiers: [{stat: damage_taken, blocks: true}]}
