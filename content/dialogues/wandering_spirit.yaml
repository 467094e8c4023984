# She is the sister. Neither of them can know it until cutscenes/ending.yaml.
speakers:
  - {id: spirit, name: Wandering Spirit, atlas: images/portraits.atlas, animation: spirit, color: "#52d9c3", pitch: 1.3}
  - {id: hero, name: You, atlas: images/portraits.atlas, animation: hero, color: "#f2bf47"}
lines:
  - speaker: spirit
    text: Oh. Were you calling me? I come whenever anyone calls, in case.
  - speaker: hero
    text: I am looking for my sister. I have lost her name.
  - speaker: spirit
    text: I have lost mine. I had it at the river. The ferryman was very nice about it.
  - speaker: spirit
    text: All I kept is a sort of hum. Warm, and busy. I think it came out of a box.
  - speaker: hero
    text: If I find yours down there, I will bring it too.
  - speaker: spirit
    text: You look like someone who says that, and then does it, and forgets to eat.
  - speaker: spirit
    when: [defeated.cerberus, not defeated.coven]
    text: You are the one who quieted the dog. He used to cry all night.
  - speaker: spirit
    when: defeated.coven
    text: You stopped the ones who whistle for us. I nearly went, twice. It was so like being called.
  - speaker: spirit
    text: I have tried every door in this place. Look, I will show you.
