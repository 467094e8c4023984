effects:
  # The great ones leave this with each blow. It costs little to someone who is hit now and then, and
  # everything to someone who stands and trades.
  - id: reeling
    name: Reeling
    seconds: 4
    maxStacks: 4
    modifiers: [{id: harm, stat: damage_taken, factor: 1.25}]
    look: {animation: stars, lift: 1}
    color: "#ff7a66"
