# Tisiphone, who cannot be frozen, sends one serpent, then three that rebound, then a hunting ring.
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
  - publish: {spawnEntity: {entity: $tisiphone, kind: tisiphone, x: 14, y: 6}}
  - publish: {applyEffect: {target: $tisiphone, effect: freeze, seconds: 100}}
  - expect:
      - shape: {entity: $tisiphone, tag: warning, form: lane, width: {above: 1}}
      - launchProjectile: {source: $tisiphone, homing: $player}
      - launchProjectile: {source: $tisiphone, blastRadius: 1.2}
      - applyEffect: {source: $tisiphone, effect: reeling}
    within: 30
  - publish: {setHealth: {target: $tisiphone, health: 350}}
  - expect:
      - phaseStarted: {entity: $tisiphone, phase: 1}
      - showStatus: {text: {contains: rebound}}
    within: 4
  - expect:
      - launchProjectile: {source: $tisiphone, count: 3, bounces: 1}
      - shape: {entity: $tisiphone, tag: warning, form: lane, width: {above: 1}}
    within: 30
  - publish: {setHealth: {target: $tisiphone, health: 150}}
  - expect:
      - phaseStarted: {entity: $tisiphone, phase: 2}
      - showStatus: {text: {contains: hair}}
    within: 4
  - expect:
      - launchProjectile: {source: $tisiphone, count: 7, homing: $player}
      - shape: {entity: $tisiphone, tag: warning, form: lane, width: {above: 1}}
    within: 30
  - publish: {dealDamage: {target: $tisiphone, amount: 2000}}
  - expect: {entityDied: {entity: $tisiphone}}
    within: 1
