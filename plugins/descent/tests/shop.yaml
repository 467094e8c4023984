# He sells a tier for the run's weapon alone, and a boon whose price rises, also after a load.
game: visitors/game.yaml
steps:
  - publish: {startDescent: {seed: 7, weapon: bow}}
  - wait: 0.5
  - publish: [{enterRoom: {roomId: descent/5b}}, {giveItem: {itemId: gold, count: 500}}]
  - wait: 1
  - press: interact
  - readOn: true
  - state: {screenText: {text: Restrung Bow}}
    within: 2
  - noState: [{screenText: {text: Tempered Sword}}, {screenText: {text: Pomegranate}}]
  - press: down
  - press: confirm
  - expect: {itemBought: {itemId: descentVotive, price: 100}}
  - wait: 0.2
  - reload: true
  - state: boonsOffered
    within: 2
  - wait: 1
  - press: confirm
  - wait: 1
  - wait: 1
  - press: interact
  - readOn: true
  - state: {screenText: {text: Pomegranate}}
    within: 2
  - press: down
  - press: confirm
  - expect: [{itemBought: {itemId: descentVotive, price: 150}}, {offerBoons: {deepen: false}}]
  - press: down
  - press: confirm
  - expect: {offerBoons: {deepen: true}}
  - press: down
  - press: down
  - press: confirm
  - expect: giveRerolls
