# Freeing the hound in rooms/kennelsPound.yaml.
lines:
  - text: The old hound looks past you, at the door. His tag says, "Argos, of Ithaca. Back soon."
  - speaker: hero
    text: I am not him. I am sorry. I am looking for someone too.
  - text: He thinks this over. In all his years, it had not occurred to him that one could go and look.
  - text: Argos will follow you, and his bite slows your enemies. If he falls, he will wait for you here.
    set: rescued.argos
    publish:
      - playSound: {sound: sounds/kennels/unchain.wav}
      - spawnEntity: {entity: $new, kind: argos, x: 14.5, y: 13}
