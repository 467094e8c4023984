# The seed and the depth fix the deals, so a loaded run is offered the same.
game: rigged/game.yaml
steps:
  - publish: {startDescent: {seed: 7}}
  - wait: 0.5
  - publish: {enterRoom: {roomId: descent/3b}}
  - state: {offer: {entity: $altar, tag: bargainAltar}}
    within: 2
  - publish: {interact: {entity: $altar, tag: bargainAltar}}
  - wait: 0.1
  - state: &deals
      - screenText: {text: Heart's Blood}
      - screenText: {text: Blood Money}
      - screenText: {text: The Quenching}
  - press: cancel
  - reload: true
  - state: {offer: {entity: $again, tag: bargainAltar}}
    within: 2
  - publish: {interact: {entity: $again, tag: bargainAltar}}
  - wait: 0.1
  - state: *deals
