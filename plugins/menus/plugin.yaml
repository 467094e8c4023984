id: menus
version: 1.0.0
description: The title, save-slot, pause, controls, game-over and ending screens.
library: menus

# Text here may name keys, as in {key:confirm}.
settings:
  image: images/menus.atlas
  backdrop: images/title.atlas
  embers: 28             # drifting over the title and the ending
  gameOverDelay: 1.2     # seconds from the player's death
  endingGuard: 1.5       # seconds for which the ending ignores keys, lest a last blow dismiss it

  sounds:
    move: sounds/menus/move.wav
    choose: sounds/menus/choose.wav
    back: sounds/menus/back.wav
    notice: sounds/menus/notice.wav
  music:
    title: sounds/music/title.ogg
    ending: sounds/music/ending.ogg

  colors:
    text: "#d9cfbb"
    selected: "#fff4d6"
    accent: "#f2c464"
    faint: "#9a8fa6"
    alarm: "#ff8a70"     # what is wrong with a save
    shade: "#0b0912b8"   # over the game, behind a menu
    defeat: "#e2503f"
    defeatShade: "#1c0508b0"

  pages:
    title: {text: The way down is easy.}
    pause: {heading: Paused}
    controls: {heading: Controls}
    confirmQuit: {heading: "Turn back?", text: Your progress on this descent will be lost.}
    gameOver: {heading: You have fallen, text: The ferryman can wait a little longer.}
    ending:
      heading: The way back
      text: >-
        The dark has nothing left to send against you. Far above there is a thread of daylight,
        and you climb toward it without once looking back.
    load: {heading: Load a game}
    overwrite: {heading: New game, text: Every slot is taken. Choose one to replace.}
    confirmOverwrite: {heading: "Replace this save?", text: It will be lost for good.}
    erase: {heading: Erase a save}
    confirmErase: {heading: "Erase this save?", text: It will be lost for good.}
    notice: {heading: A bad omen}   # its text comes from `saves`

  # What confirmQuit says instead, in a game that has a slot.
  leaving:
    saved: Your progress will be saved.
    unsaved: You will continue from your last save.

  slots:
    empty: Empty
    emptyDetail: No one has gone this way.
    unknownPlace: An unknown place
    saved: Saved
    latest: Saved most recently
    backup: Damaged; its backup will load
    damaged: Damaged, with no backup to load
    tooNew: From a newer version

  entries:
    continue: Continue
    load: Load
    overwrite: Replace it
    eraseOne: Erase a save
    erase: Erase it
    keep: Keep it
    newGame: New Game
    controls: Controls
    quit: Quit
    resume: Resume
    quitToTitle: Quit to title
    stay: Keep playing
    back: Back
    tryAgain: Try again
    returnToTitle: Return to title

  hint: "{key:up}/{key:down} choose  {key:confirm} confirm"

  # The controls page, in two columns.
  controls:
    - {does: Move, actions: [up, left, down, right]}
    - {does: Dash, actions: [dash]}
    - {does: Quick attack, actions: [attack]}
    - {does: Heavy attack, actions: [heavyAttack]}
    - {does: "Sword, knife, bow", actions: [weapon1, weapon2, weapon3]}
    - {does: "Talk, take, enter", actions: [interact]}
    - {does: Inventory, actions: [inventory]}
    - {does: Next potion, actions: [cyclePotion]}
    - {does: Use potion, actions: [usePotion]}
    - {does: Hecate's gift, actions: [ability]}
    - {does: Pause, actions: [pause]}
