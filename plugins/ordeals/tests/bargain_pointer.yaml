# A click strikes a deal. The maximum that it costs stays lost, and cannot be sold down to nothing.
game: rigged/game.yaml
room: descent/3b
settings: {ordeals: {bargain: {mostDeals: 2}}}
steps:
  - wait: 0.2
  - publish: {setFact: {name: rigged}}
  - state: {offer: {entity: $altar, tag: bargainAltar}}
    within: 2
  - publish: {interact: {entity: $altar, tag: bargainAltar}}
  - wait: 0.1
  - publish: {pointerPressed: {x: 320, y: 235}}
  - expect: {bargainStruck: {dealId: second}}
  - wait: 0.2
  - reload: true
  - state: boonsOffered
    within: 1
  - wait: 0.2
  - state: [{updateMaxHealth: {entity: $player, maxHealth: 60}}, {updateHealth: {entity: $player, health: 60}}]
  - wait: 1
  - press: confirm
  - wait: 1
  - publish: {enterRoom: {roomId: descent/7b}}
  - wait: 1
  - publish: {setMaxHealth: {target: $player, maxHealth: 80}}
  - state: {offer: {entity: $next, tag: bargainAltar}}
    within: 2
  - publish: {interact: {entity: $next, tag: bargainAltar}}
  - wait: 0.1
  - publish: {pointerPressed: {x: 320, y: 235}}
  - never: bargainStruck
  - state: {screenText: {text: You have too little.}}
  - publish: {pointerPressed: {x: 320, y: 235, secondary: true}}
  - noState: pause
    within: 1
  # A new run owes nothing.
  - publish: {gameStarted: {roomId: descent/1a}}
  - wait: 0.5
  - noState: {modifier: {tag: bargains}}
