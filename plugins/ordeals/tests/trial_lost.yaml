# The sand stops for a pause, is not put back by a load, and leaves only obols when it has run out.
game: rigged/game.yaml
room: descent/2b
settings: {ordeals: {trial: {seconds: [10]}}}
steps:
  - wait: 1.5
  - expect: checkpoint
    within: 3
  - publish: pause
  - wait: 15
  - withdraw: pause
  - reload: true
  - state: {screenText: {text: "0:05"}}
    within: 4.5
  - expect: {showStatus: {text: {contains: run out}}}
    within: 6
  - reload: true
  - state: {sprite: {animation: runOut}}
    within: 1
  - publish: {setFact: {name: smiting}}
  - state: {offer: {entity: $prize, prompt: {contains: Trial}}}
    within: 20
  - publish: {interact: {entity: $prize, player: $player}}
  - expect: {giveItem: {itemId: gold, count: 30}}
  - never: offerBoons
