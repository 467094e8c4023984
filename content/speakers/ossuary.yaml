speakers:
  - {id: sisyphus, name: Sisyphus, atlas: images/npcs/ossuary.atlas, animation: sisyphusFace,
     color: "#e39b6d", pitch: 0.7}
  - {id: amazon, name: The Amazon, atlas: images/npcs/ossuary.atlas, animation: amazonFace,
     color: "#52d9c3", pitch: 1.1}
