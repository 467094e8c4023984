id: items
version: 1.1.0
description: Pickups, loot, gold, potions, gifts, relics, the inventory and shops.
library: items
requires: {combat: ^1.0, physics: ^1.0}
optional: {facts: ^1.1, player: ^1.1}
provides:
  facts: [has.*, wears.*]
  stats: [pickup_range, prices]

# Items, loot tables and shops are content, under items/.
settings:
  currency: gold # the item that shops take and the HUD counts
  image: images/items/screens.atlas
  potionDelay: 0.4 # seconds from one potion to the next
  labelTime: 1.5 # for which the HUD names a potion that has just been chosen
  potionSlot: 50 # their order among the HUD's slots
  giftSlot: 60
  relicSlots: 3 # how many relics can be worn at once

  pickups: # what rooms lay out
    range: 1.3
    priority: 200 # for the interact key: below an NPC's, above an exit's
    lift: 0.3 # units above the floor
    bob: 0.07
    shadow: 0.22
    glowRadius: 2.2
    beacon: images/items/beacon.atlas # stands over each, so that none is taken for decoration

  loot: # what enemies, urns and chests drop
    mostPieces: 14 # a larger count is shared among so many
    scatter: 1.3 # the farthest that a piece is thrown
    scatterTime: 0.5
    bounce: 0.8 # how high
    restTime: 0.25 # on the floor, before it can fly to the player
    pullRange: 3 # in a cleared room it flies from anywhere
    acceleration: 30
    reach: 0.35 # it is collected this near to the player
    summonedDrops: 4 # in each room, only so many summoned enemies ever leave loot

  colors:
    text: "#d9cfbb"
    bright: "#fff4d6"
    accent: "#f2c464"
    faint: "#9a8fa6"
    good: "#9fdc8c"
    alarm: "#ff7a66"
    shade: "#0b0912b8" # behind a screen, and behind the numbers on the HUD
    track: "#3a3450" # behind the time that an effect has left

  sounds:
    coin: sounds/items/coin.wav
    pickup: sounds/items/pickup.wav
    treasure: sounds/items/treasure.wav
    open: sounds/items/open.wav
    close: sounds/items/close.wav
    move: sounds/items/move.wav
    choose: sounds/items/choose.wav
    buy: sounds/items/buy.wav
    refuse: sounds/items/refuse.wav
    ready: sounds/items/ready.wav # the gift's cooldown has ended

  # Each may name keys, as in {key:confirm}, and use the other {blanks} that it has here.
  text:
    several: "{name} ×{count}"
    take: "Press {key:interact} — Take {name}"
    received: "Received: {name}"
    full: "You have no room for more: {name}"
    setDown: "No room, so it waits on the floor: {name}"
    noPotion: You have no potions.
    noGift: You carry no gift. Hecate offers three.
    unhurt: You are at full health.
    tooHealthy: "{name} answers only at {percent}% health or less."
    potionLabel: "{name}"

    inventory: Inventory
    health: "Health {health}/{most}"
    potions: Potions
    arms: Gift and arms
    treasures: Treasures
    quest: Quest items
    emptySlot: Nothing here yet
    inventoryHint: "{key:up}/{key:left}/{key:down}/{key:right} look   {key:confirm} choose   {key:cancel} close"
    carried: "Carried: {count}"
    carriedOf: "Carried: {count} of {limit}"
    tier: "Tier {count} of {limit}"
    chosen: "Chosen: {key:usePotion} uses it"
    choose: "{key:confirm} — Choose"
    giftKey: "Yours: {key:ability} uses it"
    cooldown: "Once every {seconds} s"

    shopHint: "{key:up}/{key:down} choose   {key:confirm} confirm   {key:cancel} leave"
    buy: "{key:confirm} — Buy for {price}"
    accept: "{key:confirm} — Accept"
    free: Free
    held: Held
    soldOut: Full
    haveAll: You have all you can
    bought: "Bought: {name}"
    accepted: "Accepted: {name}"
    tooDear: "You need {count} more"

  relicText:
    heading: "Relics: {count} of {limit} worn"
    wear: "{key:confirm} — Wear"
    takeOff: "Worn. {key:confirm} — Take off"
    noPlace: Take another off first
    inFight: Not during a fight
    stowed: "You wear {limit} relics already. Change them with {key:inventory}."
