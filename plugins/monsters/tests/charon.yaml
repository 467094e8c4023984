# Charon, who cannot be frozen, uses the oar, then the fare, then the river. His hands fall with him.
plugins: [monsters, player]
room:
  layout: |
    ######################
    #....................#
    #....................#
    #...#............#...#
    #....................#
    #....................#
    #....................#
    #....................#
    #....................#
    #...#............#...#
    #....................#
    #....................#
    ######################
  entryPoints: [{id: start, x: 8, y: 6}]
steps:
  - publish: {setMaxHealth: {target: $player, maxHealth: 5000}}
  - publish: {setHealth: {target: $player, health: 5000}}
  - publish: {spawnEntity: {entity: $charon, kind: charon, x: 14, y: 6}}
  - expect: {showStatus: {text: {contains: Mind the oar}}}
    within: 1
  - state: {bossBar: {entity: $charon, title: Charon the Ferryman}}
    within: 1
  - publish: {applyEffect: {target: $charon, effect: freeze, seconds: 100}}
  - expect:
      - shape: {entity: $charon, tag: warning, form: lane, width: {above: 1}}
      - hitArea: {source: $charon, arc: 170}
      - launchProjectile: {source: $charon, blastRadius: 1.4}
      - applyEffect: {source: $charon, effect: reeling}
    within: 30
  - publish: {setHealth: {target: $charon, health: 900}}
  - expect:
      - phaseStarted: {entity: $charon, phase: 1}
      - showStatus: {text: {contains: fare}}
    within: 4
  - expect:
      - spawnEntity: {entity: $hand, kind: drownedHand, source: $charon}
      - launchProjectile: {source: $charon, count: 10, spread: 360}
      - launchProjectile: {source: $charon, count: 5, spread: 70}
    within: 30
  - expect: {hitArea: {arc: 90, effect: slow}}
    within: 10
  - publish: {setHealth: {target: $charon, health: 400}}
  - expect:
      - phaseStarted: {entity: $charon, phase: 2}
      - showStatus: {text: {contains: river}}
    within: 4
  - expect:
      - launchProjectile: {source: $charon, count: 6, spread: 170}
      - launchProjectile: {source: $charon, effect: slow}
      - hitArea: {source: $charon, radius: 1.9}
    within: 30
  - publish: {dealDamage: {target: $charon, amount: 2000}}
  - expect: {entityDied: {entity: $hand}}
    within: 1
