# A meeting gives one gift in a chamber, also through a load, and another when it comes again.
game: visitors/game.yaml
room: descent/3b
steps:
  - wait: 1
  - press: interact
  - choose: 1
  - readOn: true
  - expect: {heal: {amount: 35}}
  - wait: 0.5
  - reload: true
  - wait: 1
  - press: interact
  - expect: {dialogueLine: {text: {contains: No encores}}}
  - readOn: true
  - never: heal
  - publish: {enterRoom: {roomId: descent/7b}}
  - wait: 1
  - wait: 1
  - press: interact
  - expect: {dialogueLine: {text: {contains: I know that step}}}
  - choose: 2
  - readOn: true
  - expect: {giveItem: {itemId: pomegranateSeed}}
