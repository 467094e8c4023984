# A trial that is cleared in time pays an epic boon, once, however often the run is loaded.
game: rigged/game.yaml
room: descent/2b
steps:
  - state: [{currentChamber: {reward: trial}}, {screenText: {text: "0:40"}}]
    within: 1
  - publish: {setFact: {name: smiting}}
  - expect: {showStatus: {text: {contains: sand to spare}}}
    within: 20
  - wait: 45
  - reload: true
  - state: {offer: {entity: $prize, prompt: {contains: Trial}}}
    within: 1
  - noState: [{fact: {tag: descent.doorsOpen}}, {sprite: {animation: runOut}}]
  - publish: {interact: {entity: $prize, player: $player}}
  - state: {boonsOffered: {ranks: {contains: 3}}}
    within: 1
  - wait: 1
  - press: confirm
  - state: {fact: {tag: descent.doorsOpen}}
    within: 2
  - reload: true
  - publish: payTrial
  - never: offerBoons
  # The next has its own time, by its tier.
  - publish: [{setFact: {name: smiting, value: false}}, {enterRoom: {roomId: descent/8b}}]
  - state: {screenText: {text: "0:55"}}
    within: 2
