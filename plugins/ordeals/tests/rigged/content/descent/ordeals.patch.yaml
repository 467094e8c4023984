rewards: [{id: trial, weight: 10000}, {id: bargain, weight: 100000000}]
