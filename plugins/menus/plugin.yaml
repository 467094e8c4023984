id: menus
version: 1.0.0
description: The title, pause, controls, game-over and ending screens.
library: menus

# Text here may name keys, as in {key:confirm}.
settings:
  image: images/menus.atlas
  backdrop: images/title.atlas
  embers: 28             # drifting over the title and the ending
  gameOverDelay: 1.2     # seconds from the player's death
  endingGuard: 1.5       # seconds for which the ending ignores keys, lest a last blow dismiss it

  colors:
    text: "#d9cfbb"
    selected: "#fff4d6"
    accent: "#f2c464"
    faint: "#9a8fa6"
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

  entries:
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
