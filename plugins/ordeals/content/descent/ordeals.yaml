rewards:
  - id: trial
    name: "Trial: an epic boon for the quick"
    icon: {image: &art images/ordeals/ordeals.atlas, animation: trial}
    color: "#d58cf5"
    fromDepth: 2
    fixtures: [trialHourglass]
    publish: payTrial
  - id: bargain
    name: "Altar: a bargain, paid in health"
    icon: {image: *art, animation: bargain}
    color: "#ff6252"
    fromDepth: 2
    weight: 1.2
    fight: false
    fixtures: [bargainAltar]
