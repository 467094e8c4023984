# Whoever beat the Coven before it was three sisters meets nobody, takes the seal and leaves.
room: ossuary5
steps:
  - publish: {setFact: {name: defeated.coven}}
  - publish: {enterRoom: {roomId: ossuaryCoven}}
  - never: [startCutscene, {showBanner: {title: The Coven}}, {spawnEntity: {kind: akko}}]
  - publish: {startCutscene: {cutsceneId: coven_gathers}} # as one that was put off would be
  - expect: {cutsceneFinished: {cutsceneId: coven_gathers}}
  - publish: {moveEntity: {entity: $player, x: 15, y: 7}}
  - wait: 0.3
  - press: interact
  - state: {fact: {tag: has.covenSeal}}
    within: 2
  - publish: {moveEntity: {entity: $player, x: 15, y: 14}}
  - wait: 0.3
  - press: interact
  - expect: {roomEntered: {roomId: selection}}
    within: 2
