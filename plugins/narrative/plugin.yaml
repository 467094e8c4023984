id: narrative
version: 1.1.0
description: Dialogues and in-engine cutscenes.
library: narrative
requires: {facts: ^1.0}
optionalContent: [dialogues, cutscenes]

settings:
  image: images/narrative.atlas # box, frame, plate, highlight, cursor and more
  fps: 6 # of those, and of portraits

  colors:
    text: "#f0e8d2"
    name: "#ffe39a" # unless the speaker has a colour
    choice: "#b9ae9f"
    chosen: "#fff4d6"
    hint: "#9a8fa6"
    letterbox: "#05040a"
    captionShade: "#05040ac8" # behind a caption

  sounds:
    type: sounds/narrative/type.wav # a very short, soft blip, many times a second
    advance: sounds/narrative/advance.wav # the next page or line
    select: sounds/narrative/select.wav # the cursor moves to another choice
    choose: sounds/narrative/choose.wav

  typing:
    sentenceRest: 8 # after a sentence, typing rests for as long as this many characters take
    commaRest: 3
    soundInterval: 0.07 # seconds

  cutscenes:
    letterboxHeight: 40 # pixels of each bar
    captionSeconds: 1.5 # a caption with no `seconds` lasts this long,
    captionSecondsPerCharacter: 0.05 # and this much more for each character
    skipHint: "{key:cancel} skip"

  # The player's option.
  textSpeed:
    page: Text
    label: Text speed
    order: 300
    standard: normal
    choices: # characters a second; 0 for all at once
      - {id: slow, label: Slow, value: 25}
      - {id: normal, label: Normal, value: 50}
      - {id: fast, label: Fast, value: 110}
      - {id: instant, label: Instant, value: 0}
