# The first row walks away. A deal never kills, no shield spares its price, and there is only one.
game: rigged/game.yaml
room: descent/3b
steps:
  - wait: 0.2
  - publish: [{setFact: {name: rigged}}, {setHealth: {target: $player, health: 30}}]
  - state: {offer: {entity: $altar, tag: bargainAltar}}
    within: 2
  - publish: {interact: {entity: $altar, tag: bargainAltar}}
  - wait: 0.1
  - state: {screenText: {text: Walk away}}
  - press: confirm
  - never: bargainStruck
  - noState: pause
  - state: {offer: {entity: $altar, tag: bargainAltar}}
    within: 2
  - publish: {interact: {entity: $altar, tag: bargainAltar}}
  - wait: 0.1
  - press: down
  - press: confirm
  - never: bargainStruck
  - state: {screenText: {text: You have too little.}}
  - publish: {setHealth: {target: $player, health: 31}}
  - wait: 0.1
  - press: confirm
  - expect: [{bargainStruck: {dealId: first}}, {giveItem: {itemId: gold, count: 7}}]
  - wait: 0.2
  - reload: true
  - wait: 0.2
  - state: [{updateHealth: {entity: $player, health: 1}}, {sprite: {entity: $sated, animation: altarSated}}]
  - noState: {offer: {tag: bargainAltar}}
  - publish: {interact: {entity: $sated, tag: bargainAltar}}
  - wait: 0.1
  - noState: {screenText: {text: Walk away}}
