fixtures: [{id: descentStair, kind: descentStair, x: 16, y: 6}]
