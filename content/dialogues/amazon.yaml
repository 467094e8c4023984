# At the post in rooms/ossuaryYard.yaml.
lines:
  - speaker: amazon
    text: If you are going to whistle, stand where I can reach you.
  - speaker: hero
    text: I thought that the nameless came to any call.
  - speaker: amazon
    text: I did not come when I had a name. They wanted a stone pushed round a mill. It has been a long week for all of us.
  - speaker: amazon
    text: I have lost my mother, my horse and the side that I was on. My hands have lost nothing. Well?
    choices:
      - {text: "Will you come with me?", goto: asked}
      - {text: Go where you like., goto: left}
  - id: asked
    speaker: amazon
    text: Asked. That is new.
    goto: freed
  - id: left
    speaker: amazon
    text: I shall. It happens to be wherever you are going.
  - id: freed
    speaker: amazon
    text: I will keep my distance. Get them in a row, and I will need only the one arrow.
    set: rescued.amazon
    publish:
      - playSound: {sound: sounds/ossuary/chains.wav}
      - spawnEntity: {entity: $new, kind: amazon, x: 17, y: 8.5}
