id: bot
version: 1.0.0
description: Plays the game from the title screen to the credits, with nothing but the player's keys.
library: bot
requires: {player: ^1.0, rooms: ^1.0}

# Times are seconds and lengths are tiles.
settings:
  # `dodge` plays as well as it can. `tap` walks at the nearest enemy and taps attack. `stand` only
  # turns to it and taps. All three use what they carry.
  style: dodge
  weapon: ""          # the only one that it uses, from `attacksWith`
  reactionTime: 0.1   # from a warning or a shot appearing until it is noticed
  lapses: 0           # the share of warnings and shots that it never notices
  pace: 0.2           # between key presses in menus, shops and dialogues
  choices: 4          # it takes the first of so many choices, and then leaves the dialogue
  patience: 20        # it gives up an errand after this long
  boldAfter: 12       # in a room with no enemy, it then walks straight through the traps
  stuckAfter: 400     # with no new room or fact for this long, it warns of where it is and why
  restsAt: credits    # the menu at which it lets go of the keys
  smashes: [urn, crackedWall]
  ignores: [descentStair]
  # It takes a door whose prompt says the first of these that fits, before it thinks of exploring.
  doors:
    - {says: Fountain, healthBelow: 0.7}
    - {says: Merchant, goldAbove: 150}
    - {says: Vigour}
    - {says: Forge}
    - {says: Boon of}
  lastRooms: [abyssThrone]   # entered only when nothing else is left

  # What it believes about its own feet, and how it looks ahead.
  footwork:
    speed: 4.5
    dashDistance: 2
    dashTime: 0.167
    dashSafeTime: 0.2
    margin: 0.3       # it keeps this far outside a warning, and from a shot's path
    afterglow: 0.35   # a blow may fall this long after its warning has filled
    chargeSpeed: 7    # the slowest that a blow runs down its lane
    homingTime: 1.45  # a shot that turns burns out by then
    cloudCost: 0.08   # of standing in a mark that never fills, where a blow costs 1
    hazards: {spikes: 0.7}                  # kinds that it walks around, and how widely
    lasting: {spikes: 0.65, flameJet: 1.05} # kinds whose blow outlasts `afterglow`
    holes: [pit]                            # kinds that it never crosses

  # It fights the nearest enemy, counting these kinds as so much nearer.
  grudges: {necromancer: 6, cerberusHead: 2, torchNymph: 8, wardLamp: 30}

  # It makes the first attack that reaches and is safe. `crowd` enemies must be within `reach`;
  # `boss` keeps it for those with a bar, and `ranged` for when it cannot close in.
  attacks:
    - {weapon: weapon1, key: heavyAttack, reach: 1.6, seconds: 0.77, mobility: 0.25, crowd: 3}
    - {weapon: weapon2, key: attack, reach: 1.0, seconds: 0.2, mobility: 0.6, boss: true}
    - {weapon: weapon1, key: attack, reach: 1.3, seconds: 0.37, mobility: 0.45}
    - {weapon: weapon3, key: attack, reach: 5.5, seconds: 0.45, mobility: 0.55, ranged: true}

  # With one weapon it keeps as far off as the last of these reaches, which is the one that it taps.
  attacksWith:
    sword:
      - {weapon: weapon1, key: heavyAttack, reach: 1.6, seconds: 0.77, mobility: 0.25, crowd: 3}
      - {weapon: weapon1, key: attack, reach: 1.3, seconds: 0.37, mobility: 0.45}
    knife:
      - {weapon: weapon2, key: attack, reach: 1.0, seconds: 0.2, mobility: 0.6}
    bow:
      - {weapon: weapon3, key: attack, reach: 5.5, seconds: 0.45, mobility: 0.55}
    spear:
      - {weapon: weapon4, key: attack, reach: 2.2, seconds: 0.43, mobility: 0.5}
    hammer:
      - {weapon: weapon5, key: attack, reach: 1.4, seconds: 0.72, mobility: 0.35}

  # It uses the first that it carries and that fits: health below a share, a `crowd` of enemies
  # `within` so many tiles, a `boss` among them, and none used in the last `every` seconds.
  uses:
    - {itemId: healthPotion, healthBelow: 0.45, every: 0.5}
    - {itemId: areaSpell, gift: true, crowd: 2, within: 3.2}
    - {itemId: areaSpell, gift: true, boss: true, within: 3.2}
    - {itemId: shieldPotion, healthBelow: 0.5, crowd: 1, within: 4, every: 8}
    - {itemId: strengthPotion, boss: true, within: 2.5, every: 8}
    - {itemId: freezeBomb, boss: true, within: 2.5, every: 8}
    - {itemId: freezeBomb, crowd: 5, within: 3.7, every: 8}
    - {itemId: speedPotion, boss: true, within: 6, every: 8}

  # In a shop it buys down this list, as far as its purse goes, until it carries `count` of each.
  currency: gold
  spree: 60           # with this much more than when it left, it looks in on a room's people again
  wishes:
    - {itemId: areaSpell}
    - {itemId: healthPotion, count: 3}
    - {itemId: swordUpgrade, count: 2}
    - {itemId: healthPotion, count: 5}
    - {itemId: knifeUpgrade}
    - {itemId: shieldPotion}
    - {itemId: strengthPotion}
    - {itemId: swordUpgrade, count: 3}
    - {itemId: bowUpgrade}
    - {itemId: freezeBomb}
    - {itemId: knifeUpgrade, count: 3}
    - {itemId: bowUpgrade, count: 3}
