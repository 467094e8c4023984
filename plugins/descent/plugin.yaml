id: descent
version: 1.1.0
description: The Descent, an endless game of generated chambers and the gods' boons.
library: descent
requires:
  {campaign: ^1.0, bosses: ^1.0, breakables: ^1.0, cerberus: ^1.0, combat: ^1.0, creatures: ^1.1,
   enemies: ^1.0, facts: ^1.1, items: ^1.0, menus: ^1.0, monsters: ^1.1, narrative: ^1.0, npcs: ^1.0,
   player: ^1.0, rooms: ^1.0, traps: ^1.0}
provides:
  rooms: [descent/*]
  kinds: [descentStair]
  facts:
    [descent.runs, descent.wins, descent.lastWon, descent.lastDepth, descent.lastKiller,
     descent.running, descent.doorsOpen, descent.seed, descent.depth, descent.tier, descent.won,
     descent.boons, descent.duos, descent.unhurt, descent.pacts, descent.minutes, descent.weapon]

# Regions, pieces, gods, boons and the rest are content, under descent/.
settings:
  image: images/descent/screens.atlas
  route:
    leastChambers: 4  # in a region, before its boss
    mostChambers: 5
    thirdDoor: 0.45   # the chance of one
    waves: 3          # of a fight; one fewer in the first
    growth: 0.1       # of a wave's budget with each chamber of a region
    lapGrowth: 0.35   # and with each time that the last boss has been passed
    trapChance: 0.6   # for each sort that a piece has
    pitChance: 0.85
    urnChance: 0.6
    trapPeriod: 2.8   # seconds that a trap takes to come round, over which their phases are spread
    eliteCost: 1.8    # times a foe's own, for each trait
    grace: 2
  unlistedFoes:       # creatures that no file lists among the `foes`
    healthPerCost: 16
    mostCost: 12      # any dearer is likely to be somebody's boss
    roles:            # by the first of its behaviours that is here
      {heal: support, summon: support, ward: support, shoot: ranged, lob: ranged, guard: brute, charge: brute}
    role: melee       # failing those
  cards: 3
  rerolls: 2          # at the start
  duoWeight: 3        # how much likelier a boon of two gods is, once it can be offered
  friends: human      # the faction that is spared what regions and pacts give to enemies
  hero: {}            # modifiers and triggers that the hero bears in every run
  deeper:             # those that every enemy bears, once for each time that the last boss has been passed
    modifiers: [{stat: max_health, factor: 2.2}, {stat: damage_dealt, factor: 1.4}]
  score: {chamber: 100, win: 1000}
  history: 30         # runs that the profile keeps

  colors:
    {text: "#d9cfbb", bright: "#fff4d6", accent: "#f2c464", faint: "#a397ad", good: "#9fdc8c",
     alarm: "#ff7a66", shade: "#0b0912d8"}
  sounds:
    move: sounds/descent/move.wav
    choose: sounds/descent/choose.wav
    refuse: sounds/descent/refuse.wav
    prize: sounds/descent/prize.wav
    boon: sounds/descent/boon.wav
    reroll: sounds/descent/reroll.wav
    deed: sounds/descent/deed.wav

  # Each may use the {blanks} that it has here. Hints and prompts may name keys.
  chamberText:
    title: "{depth}. {name}"
    nothing: The way down
    prizeFirst: Take what you have won first.
    take: "Press {key:interact} — {name}"
    stair: "Press {key:interact} — The Descent"
    lost: "The run goes on without these, whose mod has gone: {boons}"
    deedDone: "A deed is done: {name}"
  cardText:
    deepen: A Pomegranate
    deepenGreeting: Eat, and one of your boons takes deeper root.
    duo: Two gods
    rank: Rank {rank}
    rankUp: Rank {from} → {rank}
    hint: "{key:left}/{key:right} choose   {key:confirm} take"
    reroll: "{key:ability} — Ask again ({count} left)"
    nothingLeft: The gods have nothing more to give you.
    victory: The Bottom
    victoryGreeting: Or so everyone has always said. There is a draught coming from below.
    leave: Climb out
    leaveText: End the run here, a victor.
    goOn: Go on down
    goOnText: The win is yours either way. All that is below is stronger, and counts toward your score.
  lobbyText:
    title: The Descent
    hint: "{key:up}/{key:down} choose   {key:left}/{key:right} change   {key:confirm} confirm   {key:cancel} back"
    listHint: "{key:up}/{key:down} choose   {key:confirm} confirm   {key:cancel} back"
    seedHint: Type it, or turn each digit with the arrows. Enter keeps it.
    locked: "Deeds unlock: {names}"
    sworn: Sworn
    done: Done
    unlocks: "Unlocks: {names}"
    pactScore: Score +{score}%
    thisRun: Chamber {depth}   Time {time}   Seed {seed}
    deedCount: "{count} of {all}"
    anySeed: Any
    todaysSeed: Today's
    pactsLocked: Win once, and you may swear to a harder run for a higher score.
    records: Runs {runs}   Wins {wins}   Deepest {depth}   Best score {score}   Fastest win {fastest}
    noRecords: Three regions, and a boss at the foot of each. Death ends the run.
    won: Won, at chamber {depth}
    lost: Fell in chamber {depth}
    pastRun: "{weapon}, {time}. Seed {seed}: confirm to use it again."
    boons: Your build
    noBoons: No boon yet
    profileTooNew: Your records come from a newer version. They are left as they are, and none is added.
    profileDamaged: Your records were damaged, and so was their backup. They begin afresh.
    profileFromBackup: Your records were damaged, so the ones before were loaded.
    resume: {label: Go on, text: "Your run waits in {place}."}
    begin: {label: Descend, text: "Each door shows what lies behind it. The run is saved as you go, and touches no saved game of the story."}
    beginAnew: {label: Begin anew, text: This gives up the run that is waiting.}
    weapon: {label: Weapon}
    keepsake: {label: Keepsake}
    seed: {label: Seed, text: "A seed fixes the chambers and the offers. Today's is the same for everyone. Confirm to enter one."}
    pacts: {label: Pacts, text: "Each makes the run harder, and its score higher."}
    deeds: {label: Deeds, text: "Each unlocks weapons, keepsakes or boons for later runs."}
    history: {label: Past runs, text: "How each ended, with its build and its seed."}
    back: {label: Back}
    giveUp: {label: Give up the run, text: It cannot be taken up again.}
  summaryText:
    won: You reached the bottom
    lost: The Descent is over
    killedBy: "Your end: {name}"
    gaveUp: You turned back.
    climbedOut: You climbed out, and did not look back.
    time: Time
    depth: Chamber
    weapon: Weapon
    score: Score
    best: Best score yet
    seed: Seed
    dealt: Damage dealt
    taken: Damage taken
    build: Boons
    more: and {count} more
    deeds: "Deeds done: {names}"
    hint: "{key:confirm} go on"
    sources:          # by `via`, or by a kind that has no name of its own
      {effect: Lingering wounds, trap: Traps, item: Gift and items, allies: Allies,
       cerberusHead: Cerberus, other: The underworld}
