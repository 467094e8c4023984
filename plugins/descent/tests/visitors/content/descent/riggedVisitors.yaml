rewards:
  - {id: singer, name: The Singer, icon: {image: images/descent/visitors.atlas, animation: meeting},
     weight: 100000000, fight: false, npcs: [descentSinger]}
pieces:
  - id: booth # the host is within reach of where the hero arrives
    use: calm
    layout: |
      #############
      ###D##D##D###
      #...........#
      #...........#
      #...........#
      #.....R.....#
      #.....S.....#
      #...........#
      #############
