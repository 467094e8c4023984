title: The Unlit Grove
layout: |
  #############
  #############
  #...........#
  #..#.....#..#
  #....,,,....#
  #....,,,....#
  #...........#
  #...........#
  #############
entryPoints: [{id: start, x: 6, y: 1}]
enemySpawns:
  - {id: first, kind: lampad, x: 2, y: 6}
  - {id: second, kind: lampad, x: 10, y: 6, with: {drowse: 2}}
exits: [{id: hub, x: 6, y: 7, to: selection, requiresClear: true, when: lampad.quenched}]
props: [{prop: moss, x: 3, y: 2}, {prop: candles, x: 9, y: 2}]
triggers:
  - id: prize
    requiresClear: true
    publish: {spawnItem: {entity: $new, itemId: lampadTorch, x: 6, y: 4, pickup: lampadGrove/prize}}
