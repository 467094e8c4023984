# With `bosses` off, the throne room clears and its door opens.
plugins: [player, rooms]
room: abyssThrone
steps:
  - expect: {roomCleared: {roomId: abyssThrone}}
  - noState: {entityKind: {kind: demon}}
