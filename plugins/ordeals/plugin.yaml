id: ordeals
version: 1.0.0
description: Two chambers for the Descent, a trial against the hourglass and a bargain paid in health.
script: scripts/main.lua
requires: {campaign: ^1.0, descent: ^1.1}
provides:
  kinds: [trialHourglass, bargainAltar]

# The altar's deals are content, under deals/.
settings:
  image: images/ordeals/ordeals.atlas
  screenImage: images/descent/screens.atlas # panel, pane and row
  colors:
    {text: "#d9cfbb", bright: "#fff4d6", accent: "#f2c464", faint: "#a397ad", good: "#9fdc8c",
     alarm: "#ff7a66", shade: "#0b0912d8"}
  sounds:
    tick: sounds/ordeals/tick.wav
    late: sounds/ordeals/late.wav
    struck: sounds/ordeals/struck.wav
    move: sounds/descent/move.wav
    refuse: sounds/descent/refuse.wav

  trial:
    seconds: [40, 55, 65] # by tier
    hurry: 10             # the last seconds, which tick
    saveEvery: 3          # seconds; a fight is otherwise saved only at a wound
    won: [{offerBoons: {rarity: epic}}]
    lost: [{giveItem: {itemId: gold, count: 30}}]
  trialText:
    begun: Win within {seconds} seconds for an epic boon.
    late: The sand has run out. You fight for obols.
    won: You have won with sand to spare.
    clock: "{minutes}:{seconds}"

  bargain:
    leastDeals: 2
    mostDeals: 3
    leastMaximum: 30 # no deal takes the hero's maximum health below this
  bargainText:
    prompt: "Press {key:interact} — The Altar"
    title: The Altar
    greeting: Nobody says whose it is. It does not take obols.
    health: "You have {health} of {maximum} health."
    leave: Walk away
    leaveText: Keep your blood where it is.
    costNow: "{amount} health now"
    costForGood: "{amount} maximum health"
    tooDear: You have too little.
    hint: "{key:up}/{key:down} choose   {key:confirm} confirm   {key:cancel} back"
