# The Coven make their entrance once, kill whoever stands still, and pay when all three are dead.
room: ossuaryCoven
steps:
  - expect: {startCutscene: {cutsceneId: coven_gathers}}
  - never: showBanner
  - press: cancel
  - expect: {showBanner: {title: The Coven}}
  - expect: {entityDied: {entity: $player}}
    within: 40
  - publish: restartRoom
  - expect:
      - showBanner: {title: The Coven}
      - spawnEntity: {entity: $akko, kind: akko}
      - spawnEntity: {entity: $mormo, kind: mormo}
      - spawnEntity: {entity: $gello, kind: gello}
    within: 2
  - never: startCutscene
  - publish:
      - dealDamage: {target: $akko, amount: 9999}
      - dealDamage: {target: $gello, amount: 9999}
  - never: roomCleared
  - publish: {dealDamage: {target: $mormo, amount: 9999}}
  - expect: [{checkpoint: {restorePoint: After the Coven}}, {spawnItem: {itemId: covenSeal}}]
  - state: {fact: {tag: defeated.coven}}
