# A creature has a blank page until it is met, and is named when it kills.
plugins: [bestiary, enemies, player, menus]
room:
  layout: ["........."]
  entryPoints: [{id: start, x: 1, y: 0}]
steps:
  - state: {menuEntry: {tag: bestiary}}
  - publish: {menuEntryChosen: {tag: bestiary}}
  - state: {screenText: {text: 0 of 4}}
  - noState: {screenText: {text: Rat}}
  - press: cancel
  - publish: {spawnEntity: {entity: $rat, kind: rat, x: 8, y: 0}}
  - wait: 0.1
  - reload: true
  - publish: {menuEntryChosen: {tag: bestiary}}
  - state: [{screenText: {text: 1 of 4}}, {screenText: {text: Rat}}, {screenImage: {image: images/rat.atlas}}]
  - press: cancel
  - noState: {screenImage: {image: images/rat.atlas}}

  - publish: {spawnEntity: {entity: $spider, kind: spider, x: 8, y: 0}}
  - wait: 0.1
  - publish: {removeEntity: {entity: $spider}}
  - publish: {dealDamage: {target: $player, amount: 500, source: $spider}}
  - state: {screenText: {text: Shot by a Spider.}}
    within: 5
