# The hub's people speak of the last run, once there has been one.
room: selection
steps:
  - publish: &remark {startDialogue: {dialogueId: singer_remarks}}
  - expect: {dialogueLine: {text: {contains: behind me}}}
  - readOn: true
  - publish: *remark
  - expect: {dialogueLine: {text: {contains: behind me}}}
  - readOn: true
  - publish: {startDescent: {seed: 7}}
  - wait: 4
  - publish: {dealDamage: {target: $player, amount: 9999, via: trap}}
  - expect: descentEnded
  - publish: {gameStarted: {roomId: selection}}
  - wait: 0.5
  - publish: *remark
  - expect: {dialogueLine: {text: {contains: '"Traps." Nothing rhymes'}}}
