# Megaera, who cannot be frozen, swoops and throws a brand, then fans of flame, then a rain of it.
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
  - publish: {spawnEntity: {entity: $megaera, kind: megaera, x: 14, y: 6}}
  - publish: {applyEffect: {target: $megaera, effect: freeze, seconds: 100}}
  - expect:
      - shape: {entity: $megaera, tag: warning, form: lane, width: {above: 1}}
      - launchProjectile: {source: $megaera, blastRadius: 1.3}
      - applyEffect: {source: $megaera, effect: reeling}
    within: 30
  - publish: {setHealth: {target: $megaera, health: 350}}
  - expect:
      - phaseStarted: {entity: $megaera, phase: 1}
      - showStatus: {text: {contains: fans}}
    within: 4
  - expect:
      - launchProjectile: {source: $megaera, count: 4, spread: 66}
      - shape: {entity: $megaera, tag: warning, form: lane, width: {above: 1}}
    within: 30
  - publish: {setHealth: {target: $megaera, health: 150}}
  - expect:
      - phaseStarted: {entity: $megaera, phase: 2}
      - showStatus: {text: {contains: rains}}
    within: 4
  - expect:
      - launchProjectile: {source: $megaera, blastRadius: 1.15}
      - shape: {entity: $megaera, tag: warning, form: lane, width: {above: 1}}
    within: 30
  - publish: {dealDamage: {target: $megaera, amount: 2000}}
  - expect: {entityDied: {entity: $megaera}}
    within: 1
