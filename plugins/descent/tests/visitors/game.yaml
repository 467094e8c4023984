# Door b leads to the Singer at depths 3 and 7, and to the Merchant at 5.
extends: default
content: [content]
plugins:
  descent: {route: {leastChambers: 5, mostChambers: 5}}
