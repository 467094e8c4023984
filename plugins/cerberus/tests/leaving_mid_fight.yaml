# The mist does not follow the player out, and the hound is whole again on their return.
plugins: [cerberus, player]
room: kennelsLair
steps:
  - expect: {cerberusAssembled: {left: $left}}
  - expect: {cerberusMistEntered: {entity: $player}}
    within: 3
  - publish: {dealDamage: {target: $left, amount: 50}}
  - publish: {enterRoom: {roomId: selection}}
  - expect: {cerberusMistExited: {entity: $player}}
  - noState: {modifier: {entity: $player}}
  - {never: {setFact: {name: defeated.cerberus}}, for: 1}
  - publish: {enterRoom: {roomId: kennelsLair}}
  - expect: {cerberusAssembled: {left: $again}}
  - state: {updateHealth: {entity: $again, health: 125}}
