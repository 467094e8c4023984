id: minimap
version: 1.1.0
description: A map of the rooms explored in this region, in the bottom right corner.
library: minimap

settings:
  image: images/minimap.atlas
  columns: 5 # the most rooms that it shows, across and up; it follows the player in a larger region
  rows: 5
  link: "#b9a98a"
  unexploredLink: "#7a7290"
  option:
    page: Display
    label: Minimap
    order: 290
    standard: "on"
    choices: # 1 to show it
      - {id: "off", label: "Off", value: 0}
      - {id: "on", label: "On", value: 1}
