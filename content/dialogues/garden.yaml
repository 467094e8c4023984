# On first entering rooms/abyssGarden.yaml.
speakers:
  - {id: hero, name: You, atlas: images/portraits.atlas, animation: hero, color: "#f2bf47"}
lines:
  - speaker: hero
    text: Thyme. Three hives, and the crooked olive. I have been stung in this place.
  - speaker: hero
    text: It ate her name and her face, and it could not get this down. She always said that bees were hard to be rid of.
  - speaker: hero
    when: completed.wanderingSpirit
    text: A warm, busy hum, that comes out of a box. Who was it that told me that?
