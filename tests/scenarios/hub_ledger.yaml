# The Sage remembers what the player told him, and pays once for a dozen Rats.
room:
  layout: ["#######", "#.....#", "#.....#", "#######"]
  entryPoints: [{id: start, x: 2, y: 1}]
  npcSpawns: [{npcId: tutorialGuide, x: 3, y: 1}]
steps:
  - expect: {say: {text: "You, with the pulse. Over here."}}
  - state: {speechBubble: {}}
    within: 1
  - press: interact
  - choose: Only where to go.
  - readOn: true
  - noState: {speechBubble: {}}
  - wait: 0.2
  - press: interact
  - choose: Am I in your books?
  - choose: Say that I could not sleep.
  - choose: 1
  - readOn: true
  - state: {objective: {text: Kill Rats for the Sage (0 of 12)}}
    within: 1
  - reload: true
  - wait: 0.2
  - press: interact
  - choose: 3
  - expect: {dialogueLine: {speaker: Old Sage, text: {contains: That is the 2nd time}}}
  - readOn: true
  - expect: {dialogueLine: {text: {contains: Came down for want of sleep.}}}
  - publish: {setFact: {name: kills.rat, number: 12}}
  - state: {fact: {tag: quest.bookworms.stage, number: 2}}
    within: 1
  - press: interact
  - choose: 3
  - readOn: true
  - expect: {showStatus: {text: "Quest complete: Bookworms"}}
  - wait: 0.2
  - press: interact
  - choose: 3
  - readOn: true
  - state: {itemHeld: {tag: gold, count: 40}}
