# Alecto, who cannot be frozen, swoops and lashes, then whirls, then swoops three times running.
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
  - publish: {spawnEntity: {entity: $alecto, kind: alecto, x: 14, y: 6}}
  - expect: {showStatus: {text: {contains: take wing}}}
    within: 1
  - publish: {applyEffect: {target: $alecto, effect: freeze, seconds: 100}}
  - expect:
      - shape: {entity: $alecto, tag: warning, form: lane, width: {above: 1}}
      - hitArea: {source: $alecto, arc: 40}
      - applyEffect: {source: $alecto, effect: reeling}
    within: 30
  - publish: {setHealth: {target: $alecto, health: 350}}
  - expect:
      - phaseStarted: {entity: $alecto, phase: 1}
      - showStatus: {text: {contains: whirls}}
    within: 4
  - expect:
      - hitArea: {source: $alecto, arc: 360}
      - hitArea: {source: $alecto, radius: 4.4}
    within: 30
  - publish: {setHealth: {target: $alecto, health: 150}}
  - expect:
      - phaseStarted: {entity: $alecto, phase: 2}
      - showStatus: {text: {contains: three times}}
    within: 4
  - expect: {shape: {entity: $alecto, form: lane, progress: {below: 0.1}}}
    within: 2
  - expect: {shape: {entity: $alecto, form: lane, progress: {above: 0.9}}}
  - expect: {shape: {entity: $alecto, form: lane, progress: {below: 0.1}}}
    within: 1
  - expect: {shape: {entity: $alecto, form: lane, progress: {above: 0.9}}}
  - expect: {shape: {entity: $alecto, form: lane, progress: {below: 0.1}}}
    within: 1
  - expect: {shape: {entity: $alecto, form: lane, progress: {above: 0.9}}}
