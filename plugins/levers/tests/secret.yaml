# A cracked wall hides an exit from the key and the map, and stays broken in a save.
room:
  layout: |
    #######
    #.....#
    #.....#
    #######
  entryPoints: [{id: start, x: 3, y: 2}]
  fixtures: [{kind: crackedWall, x: 3, y: 3, with: {name: crack}}]
  exits: [{id: hidden, x: 3, y: 3, to: selection, secret: true, when: lever.crack}]
steps:
  - wait: 0.1
  - press: interact
  - never: [enterRoom, leverMoved]
    for: 0.3
  - noState: [{exitMark: {tag: hidden}}, {knownRoom: {tag: selection}}]
  - hold: up
    for: 0.1
  - press: attack
  - expect: {leverMoved: {name: crack, on: true}}
  - state: {exitMark: {tag: hidden, open: true}}
    within: 0.1
  - reload: true
  - state: {exitMark: {tag: hidden, open: true}}
    within: 0.1
  - press: interact
  - expect: {roomEntered: {roomId: selection}}
  - state: {knownRoom: {tag: selection}}
