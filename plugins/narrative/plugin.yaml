id: narrative
version: 1.1.0
description: Dialogues, speech in the world and in-engine cutscenes.
library: narrative
requires: {facts: ^1.0}
optionalContent: [dialogues, cutscenes, speakers]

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

  markup:
    strong: "#ffd166" # [b]
    slanted: "#a8d4ff" # [i]
    named: # [color=red]
      {red: "#ff8a70", orange: "#ffb060", yellow: "#ffe97a", gold: "#f2c464", green: "#93dc7c",
       blue: "#7fb8ff", purple: "#d2a0f5", grey: "#9a8fa6", gray: "#9a8fa6", white: "#ffffff"}

  speech: # above heads
    seconds: 1.6 # with no `seconds` of its own it lasts this long,
    secondsPerCharacter: 0.055 # and this much more for each character
    width: 170 # pixels
    hero: hero # the speaker whose lines are said by the player
    paper: "#171225f0"
    edge: "#b98a4a"

  history:
    lines: 60 # how many the player can look back over
    title: What was said
    openHint: "Look back [{key:inventory}]"
    closeHint: "{key:up}/{key:down} scroll  {key:cancel} back"
    shade: "#0b0912b8"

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
