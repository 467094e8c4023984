speakers:
  - {id: spirit, name: Wandering Spirit, atlas: images/portraits.atlas, animation: spirit,
     color: "#52d9c3", pitch: 1.3}
