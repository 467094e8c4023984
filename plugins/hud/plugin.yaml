id: hud
version: 1.1.0
description: Health, effects, slots, boss bars, prompts and messages, drawn over the game.
library: hud

settings:
  image: images/hud.atlas
  colors:
    text: "#f2e9d4"
    accent: "#f2c464"
    keyText: "#241a2e"
    shade: "#0b0912c0"   # behind banners, and over a slot that is cooling down
    plate: "#0b0912f0"   # behind the numbers of the player's health
    alarm: "#ff7a66"     # the numbers, at low health

  health:
    lowShare: 0.25       # at or below this share of the maximum, the gauge throbs
    trailDelay: 0.5      # seconds for which lost health lingers on the bar
    trailSpeed: 0.6      # then it drains, at this share of the bar a second

  banners:
    titleTime: 2.2       # seconds of a room's title, on entry
    shownTime: 2.4       # of a banner that a plugin asks for
    clearedTime: 1.8
    cleared: The way is clear

  messages:
    time: 2              # seconds for each page of a status message
    timePerLetter: 0.04  # and this much more for each letter on it
    longest: 2000        # bytes; a longer message is refused

  bossBars:              # their trails follow `health`
    width: 272           # pixels, of the 640 across the screen
    enraged: " · Enraged" # follows the title

  woundBars:             # on every hurt fighter but the player and bosses
    shown: true
    thickness: 0.125     # tiles
    color: "#d8433a"
    background: "#1a1020e0"
