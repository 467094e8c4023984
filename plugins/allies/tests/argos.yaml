# Argos's bite slows what it bites, and no trap hurts him.
plugins: [allies, player]
room:
  layout: |
    ############
    #..........#
    #..........#
    #..........#
    ############
  entryPoints: [{id: start, x: 2, y: 2}]
steps:
  - publish: {spawnEntity: {entity: $argos, kind: argos, x: 3, y: 2}}
  - publish: {dealDamage: {target: $argos, amount: 60, via: trap}}
  - expect: {damageBlocked: {entity: $argos}}
  - publish:
      spawnEntity:
        {entity: $foe, kind: argos, x: 7, y: 2, with: {hostile: true, behaviours: [{use: chase}]}}
  - expect: {damageTaken: {entity: $foe, source: $argos, amount: 8}}
    within: 3
  - state: {modifier: {entity: $foe, stat: move_speed, factor: 0.6}}
    within: 0.2
  - expect: {damageTaken: {entity: $foe, source: $argos}}
    within: 1.9
