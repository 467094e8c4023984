bestiary:
  - id: styxFrog
    name: Styx Frog
    cause: Killed by a Styx Frog.
    image: images/creatures/styxFrog.atlas
    order: 120
    lore: The gods swear their oaths by the Styx. The frogs live in it, and have never been asked to swear to anything.
    advice: Keep moving, for its mud slows you. Close in while it lies panting.
  - id: whelp
    name: Whelp of Orthrus
    cause: Killed by a Whelp of Orthrus.
    image: images/creatures/whelp.atlas
    order: 130
    lore: Orthrus had two heads, and left a large family. Each pup is fed once, and one half of it always feels cheated.
    advice: Break its wind-up with a heavy blow, or dodge both bites. Keep the pack in front of you.
  - id: blackOx
    name: Black Ox of Hades
    cause: Killed by a Black Ox of Hades.
    image: images/creatures/blackOx.atlas
    order: 140
    lore: The living gild a black ox's horns and send it down as a gift. Nobody explains this to the ox.
    advice: Its horns turn blows. Step out of its charge and strike while it is stunned. Lead it over spikes.
  - id: strix
    name: Strix
    cause: Killed by a Strix.
    image: images/creatures/strix.atlas
    order: 150
    lore: An owl that drinks blood and is held to be a bad omen. Down here it is rather late with the news.
    advice: Dash through the fan, for each feather that hits you heals it. Corner it, or use the bow.
  - id: menoetes
    name: Menoetes the Herdsman
    image: images/creatures/menoetes.atlas
    order: 160
    lore: He keeps the cattle of Hades, and once challenged Heracles to wrestle. His ribs have mended; his temper has not.
    advice: Sidestep the goad and dash from the sweep. Kill his dogs, and strike when his rush misses.
