id: menus
version: 1.1.0
description: The title, save slots, pause, settings, plugins, game over, ending and credits.
library: menus
provides: {screens: [plugins]}   # so that no choice of the player's can switch it off
ifStopped: There are no menus now. Press {key:pause} twice to save and leave.
# The look and the story, and not the words by which the player keeps saves, keys and plugins safe.
patchable: [logo, name, image, backdrop, embers, gameOverDelay, endingSeconds, creditsSpeed, sounds, music, colors,
            pages.title, pages.pause, pages.gameOver, pages.ending, pages.credits, entries.continue,
            entries.newGame, entries.resume, entries.tryAgain, objectives, timePlayed, credits, language.names]

fromGame: {name: name, logo: logo, credits: credits}

# Text here may name keys, as in {key:confirm}.
settings:
  logo: ""               # a PNG, or an atlas with the region `logo`, in place of that of `image`
  name: ""               # written there instead, if there is no `logo`
  image: images/menus.atlas
  backdrop: images/title.atlas
  embers: 28             # drifting over the title
  gameOverDelay: 1.2     # seconds from the player's death
  endingSeconds: 12      # before the credits follow by themselves
  creditsSpeed: 30       # pixels a second
  captureSeconds: 5      # the wait for a key to bind

  pauseOnFocusLoss:
    page: Game
    label: Pause on losing focus
    order: 90
    standard: "on"
    choices: [{id: "off", label: "Off", value: 0}, {id: "on", label: "On", value: 1}]

  textSize:              # every screen follows it
    page: Text
    label: Text size
    order: 310
    standard: normal
    choices: [{id: normal, label: Normal}, {id: large, label: Large}]

  language:              # its choices are the catalogues under lang/
    page: Text
    label: Language
    order: 295
    names: {en: English, be: Беларуская, bg: Български, ca: Català, cs: Čeština, da: Dansk, de: Deutsch, el: Ελληνικά,
            eo: Esperanto, es: Español, et: Eesti, eu: Euskara, fi: Suomi, fr: Français, ga: Gaeilge, gl: Galego,
            hr: Hrvatski, hu: Magyar, id: Indonesia, it: Italiano, ja: 日本語, ko: 한국어, lt: Lietuvių, lv: Latviešu,
            nb: Norsk, nl: Nederlands, pl: Polski, pt: Português, ro: Română, ru: Русский, sk: Slovenčina,
            sl: Slovenščina, sr: Српски, sv: Svenska, tr: Türkçe, uk: Українська, vi: Tiếng Việt, zh: 中文,
            zh_CN: 简体中文, zh_Hans: 简体中文, zh_TW: 繁體中文, zh_Hant: 繁體中文}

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
    alarm: "#ff8a70"     # what is wrong with a save or a plugin
    shade: "#0b0912b8"   # over the game, behind a menu
    defeat: "#e2503f"
    defeatShade: "#1c0508b0"

  hint: "{key:up}/{key:down} choose  {key:confirm} confirm"   # unless the page has its own
  pages:
    title: {text: The way down is easy.}
    pause: {heading: Paused}
    confirmQuit: {heading: "Turn back?", text: Your progress on this descent will be lost.}
    gameOver: {heading: You have fallen, text: The ferryman can wait a little longer.}
    ending:
      heading: The way back
      text: >-
        Morning finds you at the mouth of the cave, footsore and alive, with a name safe in your
        keeping. Far below, the river runs quiet.
      hint: "{key:confirm} go on"
    credits: {hint: "{key:confirm} skip"}
    load: {heading: Load a game}
    restore:
      heading: Restore points
      text: When you go back, the save that you leave is kept here too.
    confirmLoad:
      heading: The plugins have changed
      text: What you had with them is kept, and comes back when they do.
    overwrite: {heading: New game, text: Every slot is taken. Choose one to replace.}
    confirmOverwrite: {heading: "Replace this save?", text: It will be lost for good.}
    erase: {heading: Erase a save}
    confirmErase: {heading: "Erase this save?", text: It will be lost for good.}
    notice: {heading: A bad omen, hint: "{key:confirm} go on"}   # its text is whatever has been refused
    settings:
      heading: Settings
      hint: "{key:up}/{key:down} choose  {key:confirm} open  {key:cancel} back"
    options: {hint: "{key:up}/{key:down} choose  {key:left}/{key:right} change  {key:cancel} back"}
    controls:
      heading: Controls
      text: Choose a key or a button to change it.
      hint: "{key:up}/{key:down}/{key:left}/{key:right} choose  {key:confirm} change  {key:cancel} back"
    capture: {hint: Esc or a click to cancel}
    confirmReset:
      heading: "Reset the controls?"
      text: Every key and button goes back to what it first was.
    plugins:
      heading: Plugins
      text: Content and scripts reach only the game. Native code runs with your rights.
      hint: "{key:up}/{key:down} choose  {key:confirm} switch  {key:cancel} back"
    confirmNative:
      heading: "Run native code?"
      text: >-
        {plugin} is a program. It can do all that you can on this computer, such as read your files
        and go online. Switch it on only if you trust where it came from.
    crash: {heading: The last game crashed}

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
    lacking: Made with other plugins
    missingPlugin: "{plugin} is missing or off"
    olderPlugin: "{plugin} was {saved}, and is now {running}"

  entries:
    continue: Continue
    newGame: New Game
    pickToLoad: Load
    settings: Settings
    controls: Controls
    plugins: Plugins
    quit: Quit
    resume: Resume
    askToLeave: Quit to title
    leave: Quit to title
    stay: Keep playing
    back: Back
    tryAgain: Try again
    credits: Credits
    returnToTitle: Return to title
    overwrite: Replace it
    loadAnyway: Load it anyway
    pickToRestore: Restore points
    pickToErase: Erase a save
    erase: Erase it
    keep: Keep it
    askToReset: Reset all
    reset: Reset them
    restart: Restart to apply
    openFolder: Open the mods folder
    leaveOff: Leave it off
    trust: I trust it
    doWithout: Go on without it
    retryPlugin: Try it again

  objectives: {heading: OBJECTIVES, more: "and {count} more"}

  controls:
    summary: Keyboard · Mouse · Gamepad
    keyboard: KEYS AND MOUSE
    gamepad: GAMEPAD
    unbound: "-"
    askKey: Press the key or mouse button that you want, or turn the wheel.
    askButton: Press the gamepad button that you want.
    countdown: "Or wait {seconds} s, to leave it as it is."
    swapped: "{other} had that one, so it now has what {action} gave up."
    # These have a row only while a plugin claims them, and go by their HUD slot's label if any.
    whileClaimed: [weapon1, weapon2, weapon3, weapon4, weapon5, weapon6, weapon7, weapon8, weapon9,
                   nextWeapon]
    actions:             # an action that is not here follows these, as its plugin calls it
      - {id: up, label: Up}
      - {id: down, label: Down}
      - {id: left, label: Left}
      - {id: right, label: Right}
      - {id: dash, label: Dash}
      - {id: attack, label: Quick attack}
      - {id: heavyAttack, label: Heavy attack}
      - {id: interact, label: "Talk, take, enter"}
      - {id: weapon1, label: Weapon 1}
      - {id: weapon2, label: Weapon 2}
      - {id: weapon3, label: Weapon 3}
      - {id: weapon4, label: Weapon 4}
      - {id: weapon5, label: Weapon 5}
      - {id: weapon6, label: Weapon 6}
      - {id: weapon7, label: Weapon 7}
      - {id: weapon8, label: Weapon 8}
      - {id: weapon9, label: Weapon 9}
      - {id: nextWeapon, label: Next weapon}
      - {id: inventory, label: Inventory}
      - {id: cyclePotion, label: Next potion}
      - {id: usePotion, label: Use potion}
      - {id: ability, label: Hecate's gift}
      - {id: confirm, label: Confirm}
      - {id: cancel, label: Back}
      - {id: pause, label: Pause}

  plugins:
    "on": "On"
    "off": "Off"
    stopped: Stopped
    leftOut: Left out
    starting: Off → On
    stopping: On → Off
    running: Running.
    essential: Running. The game needs it.
    offBecause: "Off: {reason}."
    stoppedBecause: "Stopped, because {reason}."
    leftOutBecause: "Left out: {reason}."
    note: "Note: {note}."
    someLeftOut: "The game has started without {plugins}. The Plugins screen says why."
    willStart: It will be on after a restart.
    willStop: It will be off after a restart.
    native: Native code
    script: A script, kept within the game
    contentOnly: Content only, with no code
    refused: "Refused: {reason}."
    packed: Install
    willInstall: Choose it to check it, install it and switch it on.
    willUpgrade: Choose it to install it in place of version {version}. Saves are kept.
    willChange: Version {version} runs until a restart.
    by: By {authors}
    licence: "Licence: {licence}"
    adds: "Adds: {files}"
    added: "{folder} ({count})"
    changes: "Changes: {files}"
    clashes: "Clashes with {plugins}"
    clash: "{plugin}, over {what}"
    folder: Put a mod's zip in this folder, and it appears in the list.

  crash:
    leftOut: >-
      The plugin {plugin} crashed while {doing}, so the game has started without it. You can
      switch it on again under Plugins.
    kept: The plugin {plugin} crashed while {doing}. It is still on.
    hungLeftOut: >-
      The plugin {plugin} hung while {doing}, so the game has started without it. You can switch it
      on again under Plugins.
    hungKept: The plugin {plugin} hung while {doing}. It is still on.
    unnamed: No plugin was at work when it happened.
    report: "There is a report in {report}"

  timePlayed: "Your descent took {time}."

  credits:
    - heading: Made of plugins
      lines:
        - Every room, beast and voice came from one.
        - The next can be yours.
    - heading: Story, art and music
      lines:
        - Made for this game,
        - after the Greek tales of the underworld
    - heading: Lettering
      lines:
        - Terminus Font, by Dimitar Toshkov Zhekov
        - SIL Open Font License 1.1
        - /efont/ Unicode, by the Electronic Font Open Laboratory
    - heading: Built with
      lines:
        - SFML, for window, input and sound
        - Box2D, for bodies and collisions
        - Boost, for the bus and the loader
        - yaml-cpp and JSON for Modern C++
        - fmt, spdlog and CLI11
        - utf8proc, libunibreak and libzip
        - Lua, PEGTL and SDL
        - FreeType, Expat, zlib and Zstandard
    - heading: Tested with
      lines: ["GoogleTest, RapidCheck and Google Benchmark"]
    - heading: Thank you for playing
      lines: [The way down is easy. You found the way back.]
