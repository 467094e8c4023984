version: 1
signal: an abort
plugin: "lampad"
doing: "handling 'think'"
tick: 1
